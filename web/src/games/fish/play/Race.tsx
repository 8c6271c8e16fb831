import { useEffect, useRef } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { announce, prompt } from "../../../platform/senses/speech";
import { seatPaint } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { describe, quest } from "../describe";
import { carry } from "../hand/carry";
import { handKeys } from "../hand/Hand";
import { Cards } from "../pieces/Cards";
import { handsOn } from "../pieces/FishArea";
import { Piles } from "../pieces/Piles";
import type { Press } from "../pieces/press";
import { Board } from "../pieces/Table";
import type { Props } from "../types";
import { useStageState } from "../useStageState";
import { hasPadEach } from "./pads";
import { RacerHand } from "./RacerHand";
import type { Scene } from "./scene";
import { inLine, isFree, served } from "./served";
import { useRace, type Racer } from "./useRace";

/** `onStars` is called when a player who has this screen to themselves feels a Starry Fish. */
export function useRaceScene(props: Props, onStars: () => void): Scene | undefined {
  const { view, players, seats, stage, aid, hint, headStarts } = props;
  const say = words().fish;
  const target = stage.name === "race" ? view.target : null;
  const racers = useRace(props, target, onStars);
  const shared = racers.length > 1;
  const padEach = hasPadEach(racers.length);
  const [chosen, setChosen] = useStageState<number | undefined>(stage.id, undefined);
  const choose = (seat?: number) => setChosen(() => seat);
  const active = served(racers, chosen);
  // Whoever is served stays so, also when another player's handicap ends.
  if (active?.seat !== chosen) choose(active?.seat);
  const latest = useRef(racers);
  latest.current = racers;

  useEffect(() => {
    if (!target) return;
    sounds.go();
    prompt(quest(target), { urgent: true });
  }, [stage.id]);
  useEffect(() => {
    if (shared && active) announce(say.pickFor({ name: nameOf(players[active.seat]) }));
  }, [active?.seat]);

  function onPick(tile: number, { byPointer, down }: Press) {
    const racer = (seat?: number) => latest.current.find((one) => one.seat === seat);
    function onTap() {
      const tapper = racer(active?.seat);
      if (byPointer && tapper?.held?.tile === tile) tapper.moves.putBack();
      else tapper?.pick(tile, byPointer ? undefined : "focus");
    }
    if (padEach && down)
      carry(down, { onTap, onDrop: (seat) => racer(seat)?.pick(tile, undefined) });
    else onTap();
  }

  // After "missing", a lone pad goes on to somebody who has yet to answer.
  useEffect(() => {
    if (padEach || !active?.saidMissing) return;
    const next = inLine(racers, active.seat).find(({ saidMissing }) => !saidMissing);
    if (next) choose(next.seat);
  }, [racers.map(({ saidMissing, waitsUntil }) => `${saidMissing} ${!waitsUntil}`).join()]);

  if (!target) return undefined;
  const pending = racers.flatMap((racer) => racer.pending ?? []);
  const missing = [...view.missing, ...racers.filter((r) => r.saidMissing).map((r) => r.seat)];
  const area = { pending, placed: view.placed, missing: [...new Set(missing)] };
  const pond: Scene["pond"] = {
    tiles: view.tiles.map((front, tile) => (pending.some((p) => p.tile === tile) ? null : front)),
    lifted: racers.map(({ held }) => held?.tile),
    wanted: padEach ? undefined : target.front,
    faded: hint?.faded,
    onPick: active && isFree(active) ? onPick : undefined,
    // Whoever has no help may still go looking for a Starry Fish among the faded ones.
    narrowed: active?.helped,
    over: (tile) => handsOn(tile, view, players, seats.length > 1 ? [] : seats),
    children: padEach && active && <span class="fish-served" data-paint={seatPaint(active.seat)} />,
  };
  const cards = <Cards target={target} />;

  const side = () => {
    if (!active) {
      const text = describe(target);
      return (
        <Board cards={cards} prompt={<p class="prompt">{text}</p>}>
          <Piles holdings view={view} players={players} />
        </Board>
      );
    }
    const common = { players, aid, target, headStarts };
    if (racers.length === 1) return <RacerHand {...common} racer={active} head={cards} />;
    const chooser = (shown: Racer, next: Racer) => {
      const able = isFree(next) && (padEach || next !== shown);
      const waits = !able && racers.some((racer) => racer !== shown && racer.waitsUntil);
      return (
        <button
          type="button"
          class="fish-chooser"
          data-active={shown === active || undefined}
          data-meaning="choose"
          aria-label={say.pickFor({ name: nameOf(players[next.seat]) })}
          aria-pressed={padEach ? shown === active : undefined}
          aria-disabled={!able}
          onClick={() => able && choose(next.seat)}
        >
          <Counter players={players} seat={shown.seat} />
          <Icon name={padEach ? "hand" : able ? "again" : waits ? "hourglass" : "hand"} />
        </button>
      );
    };
    if (!padEach) {
      return (
        <RacerHand
          {...common}
          racer={active}
          head={cards}
          owner={chooser(active, inLine(racers, active.seat)[0] ?? active)}
          passedTo={active.seat}
        />
      );
    }
    return (
      <div class="fish-shared" data-hands={racers.length}>
        {racers.map((racer) => (
          <section
            key={racer.seat}
            class="fish-side"
            data-paint={seatPaint(racer.seat)}
            aria-label={nameOf(players[racer.seat])}
            data-pad-of={racer.seat}
            onKeyUp={({ key }) => key === "Tab" && isFree(racer) && choose(racer.seat)}
          >
            <RacerHand
              {...common}
              racer={racer}
              head={null}
              owner={chooser(racer, racer)}
              among={racer === active ? "served" : "unserved"}
            />
          </section>
        ))}
      </div>
    );
  };

  return {
    pond,
    area,
    side: side(),
    cards: padEach && cards,
    keys: active && handKeys(active.moves),
  };
}
