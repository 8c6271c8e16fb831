import { expect, test } from "vitest";
import { feltInVain } from "./missing";

const BACKS = ["waves", "grid", "dots", "starry"] as const;

test("Missing is pointed at only once the player has felt that it is true", () => {
  expect(feltInVain([0, 1], [0], BACKS, "dots")).toBe(false);
  expect(feltInVain([0, 1], [1, 0], BACKS, "dots")).toBe(true);
  expect(feltInVain([], [], BACKS, "dots")).toBe(true);
});

test("it is not pointed at while a match or a Starry Fish is on offer", () => {
  expect(feltInVain([0, 2], [0, 2], BACKS, "dots")).toBe(false);
  expect(feltInVain([0, 3], [0, 3], BACKS, "dots")).toBe(false);
});
