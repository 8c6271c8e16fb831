import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Target } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { announce, prompt } from "../../../platform/senses/speech";
import { Avatar, seatPaint } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { mediaSignal } from "../../../platform/media";
import { Prompt } from "../../../ui/Prompt";
import { useNow } from "../../../ui/time";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { Cards } from "../pieces/Cards";
import { carry } from "../hand/carry";
import { FishArea, handsOn } from "../pieces/FishArea";
import { Hand, handKeys } from "../hand/Hand";
import { Holdings } from "../pieces/Holdings";
import { Pond } from "../pieces/Pond";
import type { Press } from "../pieces/press";
import { inLine, isFree, served } from "./served";
import { NoFish } from "../pieces/signs";
import { Board, Table } from "../pieces/Table";
import type { Props } from "../types";
import { useRace, type Racer } from "./useRace";
import { describe, quest } from "../describe";

/** Room for a pad each. These are sizes of the page, which a browser's bars make less than the screen. */
const roomForTwo = mediaSignal(
  "(min-width: 900px) and (min-height: 470px), (min-width: 600px) and (min-height: 700px)",
);
const roomForFour = mediaSignal(
  "(min-width: 1000px) and (min-height: 640px), (min-width: 700px) and (min-height: 700px)",
);

function Wait({ until }: { until: number }) {
  const say = words().fish;
  const seconds = Math.max(1, Math.ceil(Math.round(until - useNow(200)) / 1000));
  const [spoken] = useState(say.waitSeconds({ seconds }));
  return (
    <div class="fish-wait">
      <p aria-hidden="true">
        <Icon name="hourglass" />
        {seconds}
      </p>
      <Prompt text={say.headStart} spoken={spoken} />
    </div>
  );
}

interface HandProps extends Pick<Props, "players" | "aid"> {
  racer: Racer;
  target: Target;
  head: ComponentChildren;
  owner?: ComponentChildren;
  among?: "served" | "unserved";
  passedTo?: number;
}

function RacerHand({ racer, players, aid, ...rest }: HandProps) {
  const say = words().fish;
  const { held, done, waitsUntil, beatenBy, saidMissing } = racer;
  const back = held && aid?.backs[held.tile];
  useEffect(() => {
    if (beatenBy !== undefined) sounds.wrong();
  }, [beatenBy]);
  const barred = waitsUntil ? (
    <Wait until={waitsUntil} />
  ) : (
    done && <Prompt icon="hourglass" text={say.waitForOthers} />
  );
  const notice =
    beatenBy !== undefined ? (
      <Prompt
        urgent
        tone="bad"
        picture={<Avatar avatar={players[beatenBy]?.avatar ?? 0} />}
        text={say.beaten({ name: nameOf(players[beatenBy]) })}
      />
    ) : (
      saidMissing && <Prompt picture={<NoFish />} text={say.mayStillLook} />
    );
  return (
    <Hand
      {...{ barred, notice, saidMissing }}
      {...rest}
      held={back && { ...held, back }}
      moves={racer.moves}
    />
  );
}

export function Race(props: Props & { target: Target }) {
  const { view, players, seats, aid, target } = props;
  const say = words().fish;
  const racers = useRace(props, target);
  const shared = racers.length > 1;
  const padEach = shared && (racers.length > 2 ? roomForFour : roomForTwo).value;
  const [chosen, choose] = useState<number>();
  const active = served(racers, chosen);
  // Whoever is served stays so, also when another player's handicap ends.
  if (active?.seat !== chosen) choose(active?.seat);
  const latest = useRef(racers);
  latest.current = racers;

  useEffect(() => {
    sounds.go();
    prompt(quest(target), { urgent: true });
  }, []);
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

  const pending = racers.flatMap((racer) => racer.pending ?? []);
  const missing = [...view.missing, ...racers.filter((r) => r.saidMissing).map((r) => r.seat)];
  const area = (
    <FishArea {...{ players, pending }} placed={view.placed} missing={[...new Set(missing)]} />
  );
  const pond = (
    <Pond
      tiles={view.tiles.map((front, tile) => (pending.some((p) => p.tile === tile) ? null : front))}
      lifted={racers.map(({ held }) => held?.tile)}
      onPick={active && isFree(active) ? onPick : undefined}
      over={(tile) => handsOn(tile, view, players, seats.length > 1 ? [] : seats)}
    >
      {area}
      {padEach && active && <span class="fish-served" data-paint={seatPaint(active.seat)} />}
    </Pond>
  );
  const cards = <Cards target={target} />;

  function side() {
    if (!active) {
      const text = describe(target);
      return (
        <Board cards={cards} prompt={<p class="prompt">{text}</p>}>
          <Holdings view={view} players={players} />
        </Board>
      );
    }
    const common = { players, aid, target };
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
        {cards}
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
  }

  return (
    <Table pond={pond} keys={active && handKeys(active.moves)}>
      {side()}
    </Table>
  );
}
