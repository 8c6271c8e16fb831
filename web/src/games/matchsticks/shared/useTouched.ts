// For those who cannot drag: a tap on a card, and then one on their own place.

import { useEffect, useState } from "preact/hooks";
import type { Claim } from "../play/useMoves";

/** A finger's tap that nobody has taken by then lapses. A screen reader's waits. */
const TAPPED_FOR_MS = 3_000;

interface Tapped {
  /** Every card that was tapped in this race and not taken, the latest last. */
  slots: number[];
  by?: "finger" | "reader";
}

/** Once two cards lie tapped, nobody can tell whose a tap is, so in that race only slides count. */
export function useTouched(stage: string, claim: (claim: Claim) => void) {
  const [tapped, setTapped] = useState<Tapped>({ slots: [] });
  const forget = () => setTapped({ slots: [] });
  useEffect(forget, [stage]);
  useEffect(() => {
    const lapse = () => setTapped({ slots: tapped.slots });
    const timer = tapped.by === "finger" ? setTimeout(lapse, TAPPED_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [tapped]);
  const latest = tapped.by && tapped.slots.at(-1);
  const only = tapped.slots.length === 1 ? latest : undefined;
  return {
    /** The card that a tap on a place would take. */
    touched: only,
    /** Where a hand shows how to slide. */
    latest,
    byFinger: (slot: number) =>
      setTapped(({ slots }) => ({
        slots: [...slots.filter((other) => other !== slot), slot],
        by: "finger",
      })),
    byReader: (slot: number | undefined) =>
      slot !== undefined && setTapped({ slots: [slot], by: "reader" }),
    take(seat: number, at: number) {
      if (only === undefined) return;
      claim({ seat, slot: only, at });
      forget();
    },
  };
}
