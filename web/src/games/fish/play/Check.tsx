// The check: the tiles of a turn are turned over, slot by slot.

import { useEffect, useRef } from "preact/hooks";
import type { Check, Checked } from "../../../generated/fish";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { noteAnswer } from "../../../platform/senses/touchChannels";
import { Icon, type IconName } from "../../../ui/Icon";
import { fly } from "../../../ui/motion";
import { Prompt } from "../../../ui/Prompt";
import { useStep } from "../../../ui/time";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { Back } from "../pieces/Back";
import { Cards } from "../pieces/Cards";
import { Fish } from "../pieces/Fish";
import { NoFish } from "../pieces/signs";
import { Board } from "../pieces/Table";
import type { Props } from "../types";
import type { Scene } from "./scene";

const MARKS: Record<Checked["verdict"], IconName> = {
  point: "check",
  "too-late": "clock",
  wrong: "close",
};
const TONES = { point: "good", "too-late": undefined, wrong: "bad" } as const;
const SOUNDS = { point: sounds.right, "too-late": sounds.count, wrong: sounds.wrong };
/** A tile lies turned over for this long before it flies to its player. */
const ON_SHOW_MS = 600;

function verdictWords({ verdict, back, guess }: Checked, name: string): string {
  const say = words().fish.verdict;
  if (guess) return (verdict === "point" ? say.guessedRight : say.guessedWrong)({ name });
  if (verdict === "too-late") return say.tooLate({ name });
  if (back === "starry") return (verdict === "point" ? say.starry : say.starryLast)({ name });
  return (verdict === "point" ? say.point : say.wrong)({ name });
}

/** A tile with its front up, or turned over. Without players it is nobody's. */
export function Turned(props: { tile: Checked; turned: boolean; players?: PlayerView[] }) {
  const { tile, turned, players } = props;
  const say = words().fish;
  const sides = say.fish[tile.front] + (turned ? `, ${say.back[tile.back]}` : "");
  return (
    <div
      class="fish-checked"
      data-verdict={turned ? tile.verdict : undefined}
      role="img"
      aria-label={
        players && turned ? `${sides}. ${verdictWords(tile, nameOf(players[tile.seat]))}` : sides
      }
    >
      <span class="fish-tile" key={turned} data-revealed={turned ? "" : undefined}>
        {turned && <Back back={tile.back} />}
        <Fish front={tile.front} />
      </span>
      {players && <Counter players={players} seat={tile.seat} />}
      {tile.guess && (
        <span class="fish-guessed">
          <Back back={tile.guess} />
        </span>
      )}
      {turned && (
        <span class="fish-verdict">
          <Icon name={MARKS[tile.verdict]} />
        </span>
      )}
    </div>
  );
}

function Verdict({
  check,
  tile,
  players,
}: {
  check: Check;
  tile?: Checked;
  players: PlayerView[];
}) {
  const say = words().fish;
  if (!check.tiles.length) return <Prompt picture={<NoFish />} text={say.skipped} />;
  if (!tile) return <Prompt icon="eye" text={say.letsSee} />;
  const text = verdictWords(tile, nameOf(players[tile.seat]));
  return (
    <Prompt tone={TONES[tile.verdict]} text={text} spoken={`${say.back[tile.back]}. ${text}`} />
  );
}

/** `onStars` is called when a Starry Fish is turned over. */
export function useCheck(props: Props, onStars: () => void): Scene | undefined {
  const { view, players, seats, stage } = props;
  const check = stage.name === "check" ? view.last : null;
  const count = check?.tiles.length ?? 0;
  // The pause before the first tile is half as long as a tile's own time, as is the one at the end.
  const halves = useStep(stage, check ? 2 * (count + 1) : 1);
  const turned = Math.min(count, Math.ceil(halves / 2));
  const latest = check?.tiles[turned - 1];
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!latest) return;
    SOUNDS[latest.verdict]();
    if (latest.back === "starry") onStars();
    if (seats.includes(latest.seat)) noteAnswer(latest.verdict !== "wrong");
    if (latest.verdict !== "point") return;
    const tile = row.current?.children[turned - 1]?.firstElementChild;
    const flight = setTimeout(() => void fly(tile, latest.seat), ON_SHOW_MS);
    return () => clearTimeout(flight);
  }, [stage.id, turned]);
  if (!check) return undefined;

  // A tile that returns is already back in the view, which would give its verdict away.
  const waiting = check.tiles.slice(turned);
  const tiles = view.tiles.map((front, at) =>
    waiting.some(({ tile }) => tile === at) ? null : front,
  );
  const side = (
    <Board
      cards={<Cards target={check.target} />}
      prompt={<Verdict check={check} tile={latest} players={players} />}
    >
      <div class="fish-row" ref={row}>
        {check.tiles.map((tile, slot) => (
          <Turned key={slot} tile={tile} turned={slot < turned} players={players} />
        ))}
      </div>
    </Board>
  );
  return { side, pond: { tiles }, area: { placed: check.target ? check.tiles : [] } };
}
