// Personal bests, kept on this device. More is better.

import { recall, remember } from "../storage";

const all = () => recall<Record<string, number>>("bests", {});

/** `name` is a game's id. */
export function personalBest(name: string): number | null {
  const best = all()[name];
  return typeof best === "number" ? best : null;
}

/** Returns whether the score is a new best. */
export function keepIfBest(name: string, score: number): boolean {
  const better = score > (personalBest(name) ?? 0);
  if (better) remember("bests", { ...all(), [name]: score });
  return better;
}
