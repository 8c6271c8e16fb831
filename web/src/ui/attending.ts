// A game played alone waits for its player.

import { computed, effect, signal } from "@preact/signals";
import { sheets } from "./Notices";

const hidden = signal(globalThis.document?.hidden ?? false);
globalThis.document?.addEventListener("visibilitychange", () => (hidden.value = document.hidden));

/** The page is on show, and no sheet covers it. */
export const attending = computed(() => !hidden.value && sheets.value.length === 0);

export interface AttendedTimer {
  leftMs: () => number;
  stop: () => void;
}

/** A timer that runs only while the player is attending. */
export function attendedTimer(ms: number, onEnd: () => void): AttendedTimer {
  let endsAt: number | null = null;
  const leftMs = () => (endsAt === null ? ms : Math.max(0, endsAt - performance.now()));
  const stop = effect(() => {
    if (!attending.value) return;
    endsAt = performance.now() + ms;
    const timer = setTimeout(() => {
      stop();
      onEnd();
    }, ms);
    return () => {
      clearTimeout(timer);
      [ms, endsAt] = [leftMs(), null];
    };
  });
  return { leftMs, stop };
}
