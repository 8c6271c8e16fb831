// What the seats of this device hold and have sent, in one race.

import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Held, Target } from "../../../generated/fish";
import type { Reason } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { announce } from "../../../platform/senses/speech";
import { usePassed } from "../../../ui/time";
import { nameOf } from "../../nameOf";
import type { InHand, Moves } from "../hand/Hand";
import { isNew, learn } from "../lessons/learnt";
import { feltInVain } from "../lessons/missing";
import { nextTile } from "./next";
import { focusTile } from "../pieces/Pond";
import { pondShape } from "../pieces/pondShape";
import { useStageState } from "../useStageState";
import type { Props } from "../types";

/** Feeling happens on the device. The report only shows the others where this hand is. */
export const FEEL_REFUSALS: Reason[] = [
  "not-there",
  "too-late",
  "not-now",
  "already-done",
  "paused",
  "frozen",
];

interface SeatState {
  held?: InHand;
  /** Sent, and not yet answered. */
  placing?: Held;
  missing?: boolean;
  /** The tile that this seat tried to place, and another placed first. */
  lost?: number;
  /** Its last tile was wrong, and the room let that pass. */
  slipped?: boolean;
  /** Kept only while "missing" has yet to be taught. */
  felt?: number[];
}

/** Outside a race there is no target, and so no racer. */
export function useRace(props: Props, target: Target | null, onStars: () => void) {
  const { view, players, stage, aid, hint, hints, frozenUntil, act } = props;
  const seats = target ? props.seats : [];
  const [states, setStates] = useStageState<Record<number, SeatState>>(stage.id, {});
  const lastTile = useMemo<Record<number, number>>(() => ({}), [stage.id]);
  const freeAt = (seat: number) => frozenUntil[seat] ?? 0;
  const waits = (seat: number) => performance.now() < freeAt(seat);
  const waiting = seats.filter(waits);
  usePassed(waiting.length ? Math.min(...waiting.map(freeAt)) : null);
  const waited = useRef(waiting);
  useEffect(() => {
    const freed = waited.current.filter((seat) => seats.includes(seat) && !waiting.includes(seat));
    waited.current = waiting;
    if (freed.length) sounds.go();
    for (const seat of freed)
      announce(words().fish.mayStart({ name: nameOf(players[seat]) }), { urgent: true });
  });

  const change = (seat: number, to: SeatState) =>
    setStates((all) => ({ ...all, [seat]: { ...all[seat], ...to } }));

  function racer(seat: number, { front: wanted, back: wantedBack }: Target) {
    const state = states[seat] ?? {};
    const placed = view.placed.find((held) => held.seat === seat);
    const done = Boolean(placed ?? state.placing);
    const free = !done && !waiting.includes(seat);
    const front = state.held && view.tiles[state.held.tile];
    const held = state.held && front && !done ? { ...state.held, front } : undefined;
    const gone = state.lost ?? state.held?.tile;
    const saidMissing = Boolean(state.missing) || view.missing.includes(seat);

    // The pond is everybody's, so only its own Next knows what a seat's hint leaves.
    const ownHint = seats.length > 1 ? hints[seats.indexOf(seat)] : hint;
    const faded = ownHint?.faded;
    const offered = view.tiles.map((front, tile) => (faded?.includes(tile) ? null : front));
    const alike = offered.flatMap((front, tile) => (front === wanted ? [tile] : []));
    const felt = state.felt ?? [];

    const inVain = Boolean(aid && feltInVain(alike, felt, aid.backs, wantedBack));

    function onPulse() {
      if (!held) return;
      if (seats.length === 1 && aid?.backs[held.tile] === "starry") onStars();
      if (isNew("missing") && !felt.includes(held.tile))
        change(seat, { felt: [...felt, held.tile] });
    }

    function pick(tile: number, start: InHand["start"]) {
      if (!free || !view.tiles[tile]) return;
      lastTile[seat] = tile;
      change(seat, { held: { tile, start }, lost: undefined, slipped: false });
      void act({ do: "feel", seat, tile }, { quiet: FEEL_REFUSALS });
    }

    const moves: Moves = {
      next({ byPointer }) {
        if (!free) return;
        // Players start from different parts of the pond, or all would reach for the same tiles.
        const home = Math.floor((seat * view.tiles.length) / players.length) - 1;
        const { columns } = pondShape(view.tiles.length);
        const tile = nextTile(offered, columns, wanted, lastTile[seat] ?? home);
        if (tile !== undefined) pick(tile, byPointer ? undefined : "rub");
      },
      place({ at }) {
        if (!held) return;
        const { tile } = held;
        sounds.tap();
        change(seat, { held: undefined, placing: { seat, tile, front: held.front } });
        void act({ do: "place", seat, tile }, { at, quiet: ["not-there", "try-again"] }).then(
          (refusal) =>
            change(seat, {
              placing: undefined,
              lost: refusal === "not-there" ? tile : undefined,
              slipped: refusal === "try-again",
            }),
        );
      },
      missing({ at }) {
        if (!free || saidMissing) return;
        sounds.tap();
        if (inVain) learn("missing");
        change(seat, { missing: true, held: undefined, lost: undefined, slipped: false });
        void act({ do: "missing", seat }, { at }).then(() => change(seat, { missing: false }));
      },
      putBack() {
        if (!held) return;
        change(seat, { held: undefined });
        focusTile(held.tile);
        announce(words().fish.putBack);
      },
    };

    return {
      seat,
      held,
      done,
      saidMissing,
      pending: placed ? undefined : state.placing,
      helped: Boolean(ownHint),
      inVain,
      slipped: Boolean(state.slipped),
      waitsUntil: waiting.includes(seat) ? freeAt(seat) : undefined,
      /** Who placed the tile that this seat wanted. */
      beatenBy: done ? undefined : view.placed.find((other) => other.tile === gone)?.seat,
      pick,
      onPulse,
      moves,
    };
  }

  return target ? seats.map((seat) => racer(seat, target)) : [];
}

export type Racer = ReturnType<typeof useRace>[number];
