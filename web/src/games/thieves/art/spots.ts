// Where things stand. A room is 120 units square, and each of its spots lies in another ninth of
// it: that ninth is the touch target, so targets never overlap and are as large as can be.

import type { Item } from "../../../generated/thieves";
import { atHome, thingsOf, type Thing } from "../pieces";

export const ROOM_UNITS = 120;
export const CELL_UNITS = ROOM_UNITS / 3;
const USUAL_SIZE_UNITS = 33;

/** The middle of the thing's foot, and how it stands there when it is at home. */
export type Place = [x: number, y: number, size?: number, degrees?: number];

export const PLACES: Record<Thing, Place> = {
  salt: [22, 36, 30],
  teapot: [57, 36],
  spoon: [100, 40, 27, -135],
  sponge: [24, 74, 28, 25],
  bread: [60, 73],
  pan: [99, 75, 32, -30],
  apple: [23, 110, 28],
  cheese: [60, 111, 30],
  milk: [97, 110, 29],

  candle: [21, 36, 31],
  clock: [55, 36],
  painting: [98, 37, 32],
  television: [21, 74, 35],
  radio: [57, 74, 30],
  guitar: [98, 78, 36, -8],
  plant: [19, 116, 37],
  telephone: [61, 108, 30],
  key: [97, 112, 27, 35],

  doll: [23, 35, 31],
  mirror: [62, 40, 34],
  shirt: [99, 40, 34],
  teddy: [23, 78],
  glasses: [62, 80, 31],
  socks: [99, 78, 30],
  book: [22, 114, 32, -8],
  train: [60, 113, 34],
  backpack: [99, 115, 34],

  ball: [21, 34, 27],
  kite: [60, 38, 35],
  sunflower: [101, 41, 36],
  ladder: [19, 80, 38],
  bicycle: [60, 79, 39],
  bucket: [99, 79, 29],
  carrot: [21, 114, 31, -20],
  boot: [59, 115, 32],
  skateboard: [99, 117, 33, 38],
};

export interface Stance {
  column: number;
  row: number;
  /** The picture's square, in units from the corner of its cell. */
  left: number;
  top: number;
  size: number;
  degrees: number;
}

export function stanceOf({ board, spot, object }: Item, places = PLACES): Stance {
  const owner = thingsOf(board).find((thing) => atHome(thing).spot === spot) ?? object;
  const [x, y, ownSize = USUAL_SIZE_UNITS, ownDegrees = 0] = places[owner];
  const [size, degrees] = owner === object ? [ownSize, ownDegrees] : [USUAL_SIZE_UNITS, 0];
  const column = Math.floor(x / CELL_UNITS);
  const row = Math.floor((y - size / 2) / CELL_UNITS);
  // A picture has a margin of a sixteenth, which must not lift it off the furniture.
  const top = y - size * (15 / 16) - row * CELL_UNITS;
  return { column, row, left: x - size / 2 - column * CELL_UNITS, top, size, degrees };
}
