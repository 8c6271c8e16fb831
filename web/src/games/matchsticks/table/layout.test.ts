import { describe, expect, test } from "vitest";
import { SLOTS } from "../../../generated/matchsticks";
import { SPOTS, stepFrom, type Spot } from "./layout";

type Point = readonly [number, number];

const axes = ({ degrees }: Spot): Point[] =>
  [degrees, degrees + 90].map((d) => [
    Math.cos((d * Math.PI) / 180),
    Math.sin((d * Math.PI) / 180),
  ]);
const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];

/** How far a card reaches from its centre along a line. */
const reach = (spot: Spot, line: Point) =>
  axes(spot).reduce((sum, axis) => sum + (Math.abs(dot(axis, line)) * spot.side) / 2, 0);

/** Two squares are apart if they are apart along a side of either. */
const gap = (a: Spot, b: Spot) =>
  Math.max(
    ...[...axes(a), ...axes(b)].map(
      (line) => Math.abs(dot([a.x - b.x, a.y - b.y], line)) - reach(a, line) - reach(b, line),
    ),
  );

describe.each(Object.entries(SPOTS))("the %s layout", (_, spots) => {
  test("leaves room between any two cards", () => {
    expect(spots).toHaveLength(SLOTS);
    const gaps = spots.flatMap((a, index) => spots.slice(index + 1).map((b) => gap(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(1);
  });

  test("keeps every card on the table", () => {
    for (const spot of spots) {
      const farthest = Math.max(Math.abs(spot.x - 50), Math.abs(spot.y - 50));
      expect(farthest + reach(spot, [1, 0])).toBeLessThanOrEqual(50);
    }
  });

  test("has each card where the arrow keys lead", () => {
    spots.forEach((spot, slot) => {
      const [right, below] = [stepFrom(slot, [1, 0]), stepFrom(slot, [0, 1])];
      if (right !== slot) expect(spots[right].x - spot.x).toBeGreaterThan(spot.side);
      if (below !== slot) expect(spots[below].y - spot.y).toBeGreaterThan(spot.side);
    });
  });
});

test("the edge of the table stops a cursor", () => {
  expect([stepFrom(3, [1, 0]), stepFrom(4, [-1, 0]), stepFrom(13, [0, 1])]).toEqual([3, 4, 13]);
});
