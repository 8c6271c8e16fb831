import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Target } from "../../generated/fish";
import { sounds } from "../../senses/sound";
import { announce, prompt } from "../../senses/speech";
import { Avatar, seatPaint } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { mediaSignal } from "../../ui/media";
import { Prompt } from "../../ui/Prompt";
import { useNow } from "../../ui/time";
import { Counter } from "../Counter";
import { nameOf } from "../nameOf";
import { Cards } from "./Cards";
import { FishArea, handsOn } from "./FishArea";
import { Hand, shortcuts } from "./Hand";
import { Holdings } from "./Holdings";
import { Pond } from "./Pond";
import type { Press } from "./press";
import { NoFish } from "./signs";
import { Board, Table } from "./Table";
import type { Props } from "./types";
import { useRace, type Racer } from "./useRace";
import { describe, quest, words } from "./words";

/** There is room for a pad for each player of a shared device. */
const roomy = mediaSignal("(min-width: 700px) and (min-height: 700px)");

function Wait({ until }: { until: number }) {
  const say = words();
  const seconds = Math.max(1, Math.ceil(Math.round(until - useNow(200)) / 1000));
  const [spoken] = useState(say.waitSeconds(seconds));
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
  cueOnly?: boolean;
}

function RacerHand({ racer, players, aid, ...rest }: HandProps) {
  const say = words();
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
        text={say.beaten(nameOf(players[beatenBy]))}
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
  const say = words();
  const racers = useRace(props, target);
  const [chosen, choose] = useState(seats[0]);
  // The pond serves one player at a time: the one who last touched their own pad or picture.
  const racing = racers.filter(({ done }) => !done);
  const active = racing.find(({ seat }) => seat === chosen) ?? racing[0] ?? racers[0];

  useEffect(() => {
    sounds.go();
    prompt(quest(target), { urgent: true });
  }, []);
  const latest = view.placed.at(-1)?.seat;
  useEffect(() => {
    if (latest !== undefined) announce(say.hasPlaced(nameOf(players[latest])));
  }, [latest]);

  function onPick(tile: number, { byPointer }: Press) {
    if (byPointer && active?.held?.tile === tile) active.moves.putBack();
    else active?.pick(tile, byPointer ? undefined : "focus");
  }

  const pending = racers.flatMap((racer) => racer.pending ?? []);
  const missing = [...view.missing, ...racers.filter((r) => r.saidMissing).map((r) => r.seat)];
  const area = (
    <FishArea {...{ players, pending }} placed={view.placed} missing={[...new Set(missing)]} />
  );
  const pond = (
    <Pond
      tiles={view.tiles.map((front, tile) => (pending.some((p) => p.tile === tile) ? null : front))}
      lifted={racers.map(({ held }) => held?.tile)}
      onPick={active && !active.done && !active.waitsUntil ? onPick : undefined}
      over={(tile) => handsOn(tile, view, players, seats.length > 1 ? [] : seats)}
    >
      {area}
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
    const chooser = (shown: number, next: number) => (
      <button
        type="button"
        class="fish-chooser"
        data-active={shown === active.seat || undefined}
        aria-label={say.pickFor(nameOf(players[next]))}
        onClick={() => choose(next)}
      >
        <Counter players={players} seat={shown} />
        <Icon name={shown === next ? "hand" : "again"} />
      </button>
    );
    if (!roomy.value) {
      const next = racing[(racing.indexOf(active) + 1) % racing.length] ?? active;
      return (
        <RacerHand
          {...common}
          racer={active}
          head={cards}
          owner={chooser(active.seat, next.seat)}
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
            onPointerDown={() => choose(racer.seat)}
            onFocusIn={() => choose(racer.seat)}
          >
            <RacerHand
              {...common}
              racer={racer}
              head={null}
              owner={chooser(racer.seat, racer.seat)}
              cueOnly
            />
          </section>
        ))}
      </div>
    );
  }

  return (
    <Table pond={pond} keys={active && shortcuts(active.moves)}>
      {side()}
    </Table>
  );
}
