import { expect, test } from "vitest";
import { nearMiss } from "./nearMiss";

test("a finger on a shrunken tile means that tile, and one beside it the neighbour", () => {
  expect(nearMiss(9, 8, 0.3, -0.3)).toBeUndefined();
  expect(nearMiss(9, 8, 0.45, 0.1)).toBe(10);
  expect(nearMiss(9, 8, 0.1, -0.45)).toBe(1);
});

test("the pond's edge has no neighbour", () => {
  expect(nearMiss(8, 8, -0.45, 0)).toBeUndefined();
  expect(nearMiss(7, 8, 0.45, 0)).toBeUndefined();
});
