// Where the cards lie. Nothing here depends on the screen or on chance, so that every player
// searches the very same picture.

import { SLOTS } from "../../../generated/matchsticks";
import type { Settings } from "../../../generated/matchsticks";

export type Layout = Settings["layout"];

export const COLUMNS = 4;

/** A square card on a square table: its centre and side in percent of the table. */
export interface Spot {
  x: number;
  y: number;
  side: number;
  degrees: number;
}

const CELL = 100 / COLUMNS;
const GRID_SIDE = 23.2;
const SCATTERED_SIDE = 19;

/** Each slot stays near its place in the grid, so that the arrow keys still make sense. */
// prettier-ignore
const SCATTERED = [
  [11.5, 11.5, -12], [38.7, 11.3, 11], [62.7, 15.2, -24], [85.2, 10.8, -7],
  [14.2, 42.6, 27], [40.7, 34.5, 24], [65.9, 37.9, -11], [88.3, 43.7, 7],
  [13.0, 65.1, 28], [36.8, 59.4, -11], [61.3, 61.4, 16], [82.2, 65.6, 21],
  [21.1, 88.3, -14], [43.1, 81.3, 5], [65.2, 83.7, 16], [88.7, 89.1, 8],
] as const;

export const SPOTS: Record<Layout, Spot[]> = {
  grid: Array.from({ length: SLOTS }, (_, slot) => ({
    x: ((slot % COLUMNS) + 0.5) * CELL,
    y: (Math.floor(slot / COLUMNS) + 0.5) * CELL,
    side: GRID_SIDE,
    degrees: 0,
  })),
  scattered: SCATTERED.map(([x, y, degrees]) => ({ x, y, degrees, side: SCATTERED_SIDE })),
};

export type Step = readonly [columns: number, rows: number];

/** The slot one step away. The edge of the table stops it. */
export function stepFrom(slot: number, [columns, rows]: Step): number {
  const within = (index: number) => Math.min(COLUMNS - 1, Math.max(0, index));
  return within(Math.floor(slot / COLUMNS) + rows) * COLUMNS + within((slot % COLUMNS) + columns);
}
