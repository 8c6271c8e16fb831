// Fingers on a shared screen. Nobody knows whose a finger is until it slides towards an edge.

import { signal, type Signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../contract";
import { chairTowards, type Chair } from "./edges";
import type { Types } from "./pieces";
import { slotOf } from "./Table";
import type { Claim } from "./useMoves";

/** How far a slide must go, as a share of a card's side: far enough to be sure of its heading. */
const SLIDE_SIDES = 0.3;
const SHORTEST_SLIDE_PX = 18;

export interface Grab {
  pointer: number;
  slot: number;
  at: number;
  /** Where the finger came down, in the window. */
  x: number;
  y: number;
  reachPx: number;
  /** Where the finger is since, and whose it has turned out to be. */
  slide: Signal<{ dx: number; dy: number; seat?: number }>;
  /** Tells the referee that this touch has become a claim, or never will. */
  decided?: () => void;
}

export function useSlides(
  chairs: Chair[],
  { stage: { race: racing }, hold }: ScreenProps<Types>,
  claim: (claim: Claim) => void,
) {
  const held = useRef(new Map<number, Grab>()).current;
  const [grabs, setGrabs] = useState<Grab[]>([]);
  /** A card that was tapped and not slid. A tap on an edge takes it, for those who cannot drag. */
  const [touched, setTouched] = useState<number>();

  function onPointerDown(event: PointerEvent) {
    const slot = slotOf(event);
    if (event.isPrimary) held.clear();
    if (!racing || slot === undefined || event.button !== 0) return;
    const { pointerId: pointer, clientX: x, clientY: y, timeStamp: at } = event;
    const side = (event.target as HTMLElement).offsetWidth;
    const reachPx = Math.max(SHORTEST_SLIDE_PX, side * SLIDE_SIDES);
    const slide = signal({ dx: 0, dy: 0 });
    held.set(pointer, { pointer, slot, at, x, y, reachPx, slide, decided: hold?.(at) });
    setGrabs([...held.values()]);
  }

  function onPointerMove(event: PointerEvent) {
    const grab = held.get(event.pointerId);
    if (!grab) return;
    const [dx, dy] = [event.clientX - grab.x, event.clientY - grab.y];
    let { seat } = grab.slide.peek();
    if (seat === undefined && Math.hypot(dx, dy) >= grab.reachPx) {
      seat = chairTowards(chairs, dx, dy)?.seat;
      if (seat !== undefined) {
        const twoHands = [...held.values()].some((other) => other.slide.peek().seat === seat);
        // Against other devices, which only have to tap, the time is that of the grab.
        claim({ seat, slot: grab.slot, at: grab.at, twoHands });
        grab.decided?.();
      }
    }
    grab.slide.value = { dx, dy, seat };
  }

  function onPointerCancel(event: PointerEvent) {
    held.get(event.pointerId)?.decided?.();
    if (held.delete(event.pointerId)) setGrabs([...held.values()]);
  }

  function onPointerUp(event: PointerEvent) {
    onPointerMove(event);
    const grab = held.get(event.pointerId);
    if (grab && grab.slide.peek().seat === undefined) setTouched(grab.slot);
    onPointerCancel(event);
  }

  return {
    grabs: racing ? grabs : [],
    touched,
    setTouched,
    listeners: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel },
  };
}
