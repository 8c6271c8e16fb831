import { useRef, useState } from "preact/hooks";
import type { Manner } from "../../../platform/senses/touch";
import { isNew, learn, PULSES_TO_KNOW } from "./learnt";

/** A way of touching is shown until it has worked, and again after a touch that felt nothing. */
export function useGuide(manner: Manner) {
  const lesson = manner ?? "rub";
  const pulses = useRef(0);
  const [missed, setMissed] = useState(false);
  return {
    isNew: isNew(lesson),
    shown: isNew(lesson) || missed,
    onPulse() {
      setMissed(false);
      if (++pulses.current >= PULSES_TO_KNOW) learn(lesson);
    },
    onMiss: () => setMissed(manner !== null),
  };
}
