// Hooks that follow the clock of `performance.now()`.

import { useEffect, useMemo, useReducer } from "preact/hooks";

export interface Span {
  beganAt: number;
  endsAt: number | null;
}

const useRedraw = () => useReducer<number, undefined>((count) => count + 1, 0)[1];

/** The time. The component is drawn again every `everyMs`, or never if that is null. */
export function useNow(everyMs: number | null = 100): number {
  const redraw = useRedraw();
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => redraw(undefined), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return performance.now();
}

/** Whether a moment has come. The component is drawn again when it does, and not before. */
export function usePassed(moment: number | null | undefined): boolean {
  const redraw = useRedraw();
  const passed = moment != null && performance.now() >= moment;
  useEffect(() => {
    if (moment == null || passed) return;
    const timer = setTimeout(() => redraw(undefined), Math.ceil(moment - performance.now()));
    return () => clearTimeout(timer);
  });
  return passed;
}

/** Whether something has been there, and the same, for so long. */
export function useLasting(thing: unknown, ms: number): boolean {
  return usePassed(useMemo(() => (thing === undefined ? null : performance.now() + ms), [thing]));
}

/** From 0 to 1. A span without an end stays at 0. */
export function progress({ beganAt, endsAt }: Span, now: number): number {
  if (endsAt === null) return 0;
  return now >= endsAt ? 1 : Math.max(0, (now - beganAt) / (endsAt - beganAt));
}

/** Which of `steps` equal parts of a span it is, from 0. Draws again only when that changes. */
export function useStep(span: Span, steps: number): number {
  const { beganAt, endsAt } = span;
  const step = Math.min(steps - 1, Math.floor(progress(span, performance.now()) * steps));
  const last = endsAt === null || step === steps - 1;
  const next = last ? null : beganAt + ((endsAt - beganAt) * (step + 1)) / steps;
  return usePassed(next) ? step + 1 : step;
}
