import { useEffect } from "preact/hooks";
import { sounds } from "../platform/senses/sound";
import "./overlays.css";
import { useStep, type Span } from "./time";

/** Counts down to 1 over a stage, with a beep a number, in the middle of its positioned parent. */
export function Countdown({ stage, from = 3 }: { stage: Span; from?: number }) {
  const number = from - useStep(stage, from);
  useEffect(sounds.count, [number]);
  return (
    <div class="countdown" key={number} data-number={number} aria-hidden="true">
      {number}
    </div>
  );
}
