// For those who cannot drag: a tap on a card, and then one on their own place.

import { useEffect, useState } from "preact/hooks";
import type { Claim } from "../play/useMoves";

/** A finger's tap that nobody has taken by then is forgotten. A screen reader's waits. */
const TAPPED_FOR_MS = 3_000;

interface Tapped {
  slots: number[];
  byFinger?: boolean;
}

/** While several cards have been tapped, nobody can tell whose is whose, so a place takes none. */
export function useTouched(stage: string, claim: (claim: Claim) => void) {
  const [tapped, setTapped] = useState<Tapped>({ slots: [] });
  const forget = () => setTapped({ slots: [] });
  useEffect(forget, [stage]);
  useEffect(() => {
    const timer = tapped.byFinger ? setTimeout(forget, TAPPED_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [tapped]);
  const [only] = tapped.slots.length === 1 ? tapped.slots : [];
  return {
    /** The card that a tap on a place would take. */
    touched: only,
    /** Where a hand shows how to slide. */
    latest: tapped.slots.at(-1),
    byFinger: (slot: number) =>
      setTapped(({ slots }) => ({ slots: [...new Set([...slots, slot])], byFinger: true })),
    byReader: (slot: number | undefined) => slot !== undefined && setTapped({ slots: [slot] }),
    take(seat: number, at: number) {
      if (only !== undefined) claim({ seat, slot: only, at });
      forget();
    },
  };
}
