import { useEffect, useState } from "preact/hooks";
import { attendedTimer } from "../../../ui/attending";
import type { Span } from "../../../ui/time";

/** A timed step lasts `ms`, and is followed by `then`. */
export type Timing<Step> = { ms: number; then: Step } | undefined;

/** The steps of a game alone: the present one, its span, and a way to go to another. */
export function useSteps<Step>(first: Step, timingOf: (step: Step) => Timing<Step>) {
  const enter = (step: Step) => ({ step, beganAt: performance.now() });
  const [{ step, beganAt }, setState] = useState(() => enter(first));
  const go = (next: Step) => setState(enter(next));
  const timing = timingOf(step);
  useEffect(() => {
    if (!timing) return;
    return attendedTimer(timing.ms, () => go(timing.then)).stop;
  }, [step, beganAt]);
  const stage: Span = { beganAt, endsAt: timing ? beganAt + timing.ms : null };
  return { step, stage, go };
}
