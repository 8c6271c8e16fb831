// The rounds of a practice. Each fish caught brings more tiles, more backs and less time.

import { FRONTS, PATTERNS, type Target } from "../../../generated/fish";
import { MANNERS } from "../../../platform/senses/touch";
import { shuffled } from "../../../platform/shuffled";
import type { Front } from "../pieces/Fish";
import type { BackName } from "../types";

export interface Round {
  target: Target;
  tiles: { front: Front; back: BackName }[];
  columns: number;
}

export const matches = ({ target, tiles }: Round, tile: number): boolean =>
  tiles[tile]?.front === target.front && tiles[tile].back === target.back;

/** Columns and rows. */
const PONDS = [
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 3],
  [4, 3],
  [5, 4],
  [5, 4],
  [6, 5],
] as const;
const FIRST_LEVEL_WITH = { manners: 4, missing: 6 };
const MISSING_SHARE = 0.2;
const TIME_MS = { first: 45_000, lessEachLevel: 2_500, least: 8_000 };

export const limitMs = (level: number): number =>
  Math.max(TIME_MS.least, TIME_MS.first - TIME_MS.lessEachLevel * level);

/** At most one tile matches. A third of the others show the target's front, to be worth feeling. */
export function roundAt(level: number, random: () => number = Math.random): Round {
  const oneOf = <T>(things: readonly T[]) => things[Math.floor(random() * things.length)] as T;
  const [columns, rows] = PONDS[level] ?? [6, 5];
  const patterns = PATTERNS.slice(0, 2 + level);
  const touch = level >= FIRST_LEVEL_WITH.manners ? oneOf([null, ...MANNERS]) : null;
  const target = { front: oneOf(FRONTS), back: oneOf(patterns), touch };
  const missing = level >= FIRST_LEVEL_WITH.missing && random() < MISSING_SHARE;
  const tiles = Array.from({ length: columns * rows }, (_, tile) => {
    if (tile === 0 && !missing) return { front: target.front, back: target.back };
    if (tile % 3 === 1) {
      return { front: target.front, back: oneOf(patterns.filter((back) => back !== target.back)) };
    }
    return {
      front: oneOf(FRONTS.filter((front) => front !== target.front)),
      back: oneOf(patterns),
    };
  });
  return { target, columns, tiles: shuffled(tiles, random) };
}
