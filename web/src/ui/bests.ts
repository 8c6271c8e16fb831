// Personal bests, kept on this device. More is better.

import { recall, remember } from "../platform/storage";

const all = () => recall<Record<string, number>>("bests", {});
/** For a browser whose storage is off or full. */
const madeOnThisPage = new Map<string, number>();

/** `name` is a game's id. */
export function personalBest(name: string): number | null {
  const known = [all()[name], madeOnThisPage.get(name)].filter((best) => typeof best === "number");
  return known.length ? Math.max(...known) : null;
}

/** Call it whenever a score rises, as a run can end at any moment. Returns whether it is a best. */
export function keepIfBest(name: string, score: number): boolean {
  const better = score > (personalBest(name) ?? 0);
  if (better) {
    madeOnThisPage.set(name, score);
    remember("bests", { ...all(), [name]: score });
  }
  return better;
}

/** Whether a run beat the best that it began with, and no run in another tab has beaten it. */
export const isBestEver = (name: string, score: number, bestBefore: number | null): boolean =>
  score > (bestBefore ?? 0) && score >= (personalBest(name) ?? 0);
