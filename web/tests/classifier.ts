// Names a back from pulses alone: no position, speed, card, pitch or strength.

import type { Heard, Random } from "./simulatedFinger";

const BLUR_MS = 30;
const LAGS = 12;
const NEIGHBOURS = 5;

/** For each 30 ms, the share of it in which a motor would run. The slices start at random. */
export function blur(heard: Heard[], ms: number, random: Random): number[] {
  const running = new Uint8Array(ms + BLUR_MS);
  const offset = random() * BLUR_MS;
  for (const { at, pattern } of heard) {
    let from = Math.round(at + offset);
    running.fill(0, from);
    pattern.forEach((length, index) => running.fill(1 - (index % 2), from, (from += length)));
  }
  return Array.from({ length: Math.floor(ms / BLUR_MS) }, (_, slice) => {
    const within = running.subarray(slice * BLUR_MS, (slice + 1) * BLUR_MS);
    return within.reduce((sum, on) => sum + on, 0) / BLUR_MS;
  });
}

/** The rhythm: after a buzz, how much buzz follows 0, 30, 60... ms later. */
export function rhythm(blurred: number[]): number[] {
  const buzz = blurred.reduce((sum, share) => sum + share, 0) || 1;
  return Array.from({ length: LAGS }, (_, lag) => {
    const echo = blurred.reduce((sum, share, at) => sum + share * (blurred[at + lag] ?? 0), 0);
    // The nearest echoes tell the shape of one pulse; the far ones mostly tell the speed.
    return echo / buzz / (1 + lag);
  });
}

export interface Example {
  back: string;
  rhythm: number[];
}

/** A vote among the most similar rhythms that were learnt. */
export function classify(learnt: Example[], unknown: number[]): string | undefined {
  const nearest: { back: string; distance: number }[] = [];
  for (const { back, rhythm } of learnt) {
    const distance = rhythm.reduce((sum, value, at) => sum + (value - (unknown[at] ?? 0)) ** 2, 0);
    if (distance >= (nearest[NEIGHBOURS - 1]?.distance ?? Infinity)) continue;
    nearest.push({ back, distance });
    nearest.sort((a, b) => a.distance - b.distance).splice(NEIGHBOURS);
  }
  const votes = (back: string) => nearest.filter((other) => other.back === back).length;
  return nearest.map(({ back }) => back).sort((a, b) => votes(b) - votes(a))[0];
}
