/** The room that a pond has, in units of a full pond's tile. */
const [WIDTH, HEIGHT] = [8, 7];
/** The Fish Area needs this many units at the end of the last row. */
const AREA_WIDTH = 3;

export interface PondShape {
  columns: number;
  rows: number;
  /** The places of the last row that are left to the Fish Area. */
  spare: number;
}

const cellOf = (columns: number, rows: number) => Math.min(WIDTH / columns, HEIGHT / rows);

/**
 * The grid in which so many tiles are largest. It is the same on every screen and either way up,
 * because a player remembers where a tile lies.
 */
export function pondShape(tiles: number): PondShape {
  let best = { columns: 0, rows: Infinity, spare: 0 };
  for (let columns = AREA_WIDTH; WIDTH / columns >= cellOf(best.columns, best.rows); columns++) {
    let rows = Math.max(1, Math.ceil(tiles / columns));
    if ((rows * columns - tiles) * cellOf(columns, rows) < AREA_WIDTH) rows++;
    if (cellOf(columns, rows) > cellOf(best.columns, best.rows))
      best = { columns, rows, spare: Math.min(columns, rows * columns - tiles) };
  }
  return best;
}
