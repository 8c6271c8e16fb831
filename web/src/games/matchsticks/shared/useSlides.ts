// Fingers on a shared screen. Nobody knows whose a finger is until it lifts.

import { signal, type Signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../../../session/contract";
import { goalOf, type Chair, type Goal, type Point } from "./edges";
import type { Types } from "../pieces";
import { slotOf } from "../table/Table";
import type { Claim } from "../play/useMoves";

/** How far a flick must go, as a share of a card's side: far enough to be sure of its heading. */
const SLIDE_SIDES = 0.3;
const SHORTEST_SLIDE_PX = 18;

/** Its point is where the finger came down, in the window. */
export interface Grab extends Point {
  pointer: number;
  slot: number;
  at: number;
  reachPx: number;
  goals: Goal[];
  /** Where the finger is since, and whose the card would be if it lifted now. */
  slide: Signal<{ dx: number; dy: number; seat?: number }>;
  /** Tells the referee that this touch has become a claim, or never will. */
  decided?: () => void;
}

function goalsOn(screen: Element, chairs: Chair[]): Goal[] {
  return chairs.flatMap((chair) => {
    const box = screen.querySelector(`[data-dock="${chair.seat}"]`)?.getBoundingClientRect();
    return box
      ? { ...chair, left: box.left, top: box.top, right: box.right, bottom: box.bottom }
      : [];
  });
}

export function useSlides(
  chairs: Chair[],
  { stage, hold }: ScreenProps<Types>,
  claim: (claim: Claim) => void,
  onTap: (slot: number) => void,
) {
  const held = useRef(new Map<number, Grab>()).current;
  /** By seat: when its latest slide ended. */
  const liftedAt = useRef<Record<number, number>>({}).current;
  const [grabs, setGrabs] = useState<Grab[]>([]);
  // A finger that rests from one race to the next claims nothing in either.
  useEffect(() => () => [...held.keys()].forEach(letGo), [stage.id]);

  function letGo(pointer: number) {
    held.get(pointer)?.decided?.();
    if (held.delete(pointer)) setGrabs([...held.values()]);
  }

  function onPointerDown(event: PointerEvent) {
    const slot = slotOf(event);
    if (event.isPrimary) [...held.keys()].forEach(letGo);
    if (!stage.race || slot === undefined || event.button !== 0) return;
    const { pointerId: pointer, clientX: x, clientY: y, timeStamp: at } = event;
    const side = (event.target as HTMLElement).offsetWidth;
    const reachPx = Math.max(SHORTEST_SLIDE_PX, side * SLIDE_SIDES);
    const goals = goalsOn(event.currentTarget as Element, chairs);
    const slide = signal({ dx: 0, dy: 0 });
    held.set(pointer, { pointer, slot, at, x, y, reachPx, goals, slide, decided: hold?.(at) });
    setGrabs([...held.values()]);
  }

  function onPointerMove({ pointerId, clientX: x, clientY: y }: PointerEvent) {
    const grab = held.get(pointerId);
    if (!grab) return;
    const [dx, dy] = [x - grab.x, y - grab.y];
    const goal = Math.hypot(dx, dy) < grab.reachPx ? undefined : goalOf(grab.goals, grab, { x, y });
    grab.slide.value = { dx, dy, seat: goal?.seat };
  }

  function onPointerUp(event: PointerEvent) {
    onPointerMove(event);
    const grab = held.get(event.pointerId);
    if (!grab) return;
    const { seat, dx, dy } = grab.slide.peek();
    if (Math.hypot(dx, dy) < grab.reachPx) onTap(grab.slot);
    else if (seat !== undefined) {
      // A finger that is still down may yet turn out to be a neighbour's.
      const twoHands = (liftedAt[seat] ?? 0) > grab.at;
      liftedAt[seat] = event.timeStamp;
      // Against other devices, which only have to tap, the time is that of the grab.
      claim({ seat, slot: grab.slot, at: grab.at, twoHands });
    }
    letGo(event.pointerId);
  }

  const onPointerCancel = ({ pointerId }: PointerEvent) => letGo(pointerId);
  return {
    grabs: stage.race ? grabs : [],
    listeners: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel },
  };
}
