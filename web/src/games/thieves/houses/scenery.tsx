// What the other houses' rooms share. As in the home, nothing is drawn for one object alone.

import type { JSX } from "preact";
import { box, draw, line, oval, repeat, shape, wash } from "../art/brushes";
import { DARK_WOOD, WHITE, WOOD } from "../art/paints";
import { FLOOR_PLAN, type Board } from "../pieces";

export const SKY = "#d3f0f7";
export const GRASS = "#b1de98";
export const HILL = "#c5e8ad";
export const LEAVES = "#a3d78d";
export const WATER = "#b5e0f2";
export const SAND = "#fbe9c0";
export const STONE = "#e4dfe0";
export const CREAM = "#fbeed6";
export const PINK = "#ffb59f";
export const YELLOW = "#ffe08a";
export const BLUE = "#a9cdf5";
export const MINT = "#bfe3dc";
export const LILAC = "#d2baf4";

/** From the top left, as text is read. */
export const roomsOf = (...rooms: JSX.Element[]) =>
  Object.fromEntries(rooms.map((room, n) => [FLOOR_PLAN[n], draw(room)])) as Record<
    Board,
    JSX.Element
  >;

export const backdrop = (fill: string) => wash(fill, "M0 0h120v120H0z");

export const cloud = (x: number, y: number) =>
  wash(WHITE, `M${x} ${y}a4 4 0 0 1 2-7 6 6 0 0 1 11-2 5 5 0 0 1 6 9z`);

/** Everything below a height. */
export const ground = (fill: string, y: number) => shape(fill, `M-2 ${y}h124V122H-2z`);

export const hill = (fill: string, y: number) => shape(fill, `M-2 ${y + 3}q30-7 62-3t62-1V122H-2z`);

export const waves = (fill: string, y: number) =>
  shape(fill, `M-4 ${y}${repeat(8, () => "q4-3 8 0t8 0")}V122H-4z`);

export const ripples = (y: number) =>
  line(
    repeat(4, (n) => `M${n * 30 + 4} ${y + (n % 2) * 6}q3-2.5 6 0t6 0`),
    WHITE,
    1.1,
  );

export const tufts = (y: number) =>
  line(
    repeat(4, (n) => `M${n * 36 + 2} ${y + (n % 2) * 5}l1 3 2-4 1 4 2-3`),
    "#7fbf6a",
  );

/** Of pales, which stands at `y`. */
export const fence = (fill: string, y: number) => (
  <>
    {box(fill, -2, y - 13, 124, 2.5, 0)}
    {box(fill, -2, y - 6, 124, 2.5, 0)}
    {shape(
      fill,
      repeat(12, (n) => `M${n * 10.5} ${y}v-15l2.4-3 2.4 3v15z`),
    )}
  </>
);

export const bricks = (colour: string, top: number, rows: number) =>
  line(
    repeat(
      rows,
      (row) =>
        `M0 ${top + row * 8}h120${repeat(7, (n) => `M${n * 18 + (row % 2) * 9} ${top + row * 8}v8`)}`,
    ),
    colour,
    0.7,
  );

export const tiles = (fill: string, check: string, y: number) => (
  <>
    {ground(fill, y)}
    {wash(
      check,
      repeat(8, (n) => `M${n * 16} ${y + 0.5}h8v8h-8zm8 8h8v8h-8zm-8 8h8v8h-8zm8 8h8v8h-8z`),
    )}
  </>
);

export const awning = (stripe: string) => (
  <>
    {shape(WHITE, `M0-2v8${repeat(10, () => "q6 7 12 0")}v-8z`)}
    {shape(
      stripe,
      repeat(5, (n) => `M${n * 24} -2v8q6 7 12 0v-8z`),
    )}
  </>
);

export const bunting = (y: number) => (
  <>
    {line(`M-2 ${y}h124`)}
    {Array.from({ length: 10 }, (_, n) =>
      shape([PINK, YELLOW, BLUE, GRASS][n % 4] ?? PINK, `M${n * 12 + 2} ${y}h8l-4 6z`),
    )}
  </>
);

/** With its top at `y`, and three doors that reach down to the floor. */
export const cupboard = (fill: string, door: string, y: number, floor: number) => (
  <>
    {box(fill, 4, y, 112, floor - y)}
    {[8, 44, 80].map((x) => box(door, x, y + 5.5, 32, floor - y - 8.5))}
    {[24, 60, 96].map((x) => oval(DARK_WOOD, x, y + 9, 1.2))}
    {box(WOOD, 2, y - 1, 116, 4)}
  </>
);

export const table = (fill: string, y: number, floor: number) => (
  <>
    {[8, 108].map((x) => box(DARK_WOOD, x, y, 4, floor - y))}
    {shape(fill, `M9 ${y - 8}h102l7 9v4H2v-4z`)}
    {line(`M2 ${y + 1}h116`)}
  </>
);

export const windowAt = (x: number, y: number, width: number, height: number) => (
  <>
    {box(WHITE, x, y, width, height)}
    {box(SKY, x + 2.5, y + 2.5, width - 5, height - 5, 1)}
    {box(WHITE, x + width / 2 - 1, y + 2.5, 2, height - 5, 0)}
  </>
);
