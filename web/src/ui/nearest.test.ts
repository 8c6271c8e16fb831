import { expect, test } from "vitest";
import { nearest } from "./nearest";

const box = (left: number, top: number, width = 50) => ({
  left,
  top,
  right: left + width,
  bottom: top + 50,
});

test("each arrow leads to the neighbour on its side", () => {
  const around = [box(0, 60), box(120, 60), box(60, 0), box(60, 120)];
  const ways = ["Left", "Right", "Up", "Down"] as const;
  expect(ways.map((way) => nearest(box(60, 60), around, way))).toEqual([0, 1, 2, 3]);
});

test("what is in line comes before what is nearer and aside", () => {
  expect(nearest(box(0, 0), [box(60, 100), box(150, 0)], "Right")).toBe(1);
});

test("below a wide control comes the one under its middle", () => {
  expect(nearest(box(0, 0, 170), [box(0, 60), box(60, 60), box(120, 60)], "Down")).toBe(1);
});

test("a raised neighbour is not above, and nothing lies beyond the edge", () => {
  expect(nearest(box(0, 4), [box(60, 0)], "Up")).toBe(-1);
});
