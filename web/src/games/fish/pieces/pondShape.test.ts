import { expect, test } from "vitest";
import { pondShape } from "./pondShape";

test("a smaller pond has fewer columns, and so larger tiles", () => {
  expect([18, 27, 51].map(pondShape)).toEqual([
    { columns: 5, rows: 4, spare: 2 },
    { columns: 6, rows: 5, spare: 3 },
    { columns: 8, rows: 7, spare: 5 },
  ]);
});

test("any number of tiles leaves room for the Fish Area", () => {
  for (let tiles = 0; tiles <= 51; tiles++) {
    const { columns, rows, spare } = pondShape(tiles);
    expect(spare).toBeGreaterThanOrEqual(2);
    expect(tiles + spare).toBeLessThanOrEqual(columns * rows);
  }
});
