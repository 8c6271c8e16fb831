import { expect, test } from "vitest";
import type { RoundResult } from "../../../generated/matchsticks";
import { pilesAfter } from "./piles";

const last: RoundResult = {
  dropped: ["red", "blue"],
  holders: [0, 1],
  matching: [3],
  claims: [{ seat: 1, slot: 3 }],
  fines: [],
};

test("a card that is won goes on top, face up, and only once", () => {
  const view = { scores: [0, 2], last };
  const piles = pilesAfter([[], ["red-red"]], view);
  expect(piles).toEqual([[], ["red-red", "blue-red"]]);
  expect(pilesAfter(piles, view)).toEqual(piles);
});

test("cards that were won before the page was loaded lie face down", () => {
  expect(pilesAfter([], { scores: [1, 2], last })).toEqual([[null], [null, "blue-red"]]);
});

test("a fine takes from the top", () => {
  expect(pilesAfter([["red-red", "blue-blue"]], { scores: [1], last })).toEqual([["red-red"]]);
});
