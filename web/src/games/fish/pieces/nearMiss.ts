/** A shrunken tile reaches this share of its place's width from the middle. */
const REACH = 0.35;

/**
 * The neighbour towards which a finger has landed in the water round a shrunken tile, if it has.
 * `x` and `y` are shares of the place, from its middle.
 */
export function nearMiss(tile: number, columns: number, x: number, y: number): number | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) <= REACH) return undefined;
  if (Math.abs(y) > Math.abs(x)) return tile + Math.sign(y) * columns;
  const column = (tile % columns) + Math.sign(x);
  return column >= 0 && column < columns ? tile + Math.sign(x) : undefined;
}
