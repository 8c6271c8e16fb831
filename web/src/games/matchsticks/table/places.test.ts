import { expect, test } from "vitest";
import type { View } from "../../../generated/matchsticks";
import { drawPileOf, nextShowing, placesOf, resultOf } from "./places";

/** Blue and red fell. Seat 1 took slot 0, which has been refilled, and slot 2 was missed. */
const view = {
  table: ["green-green", "black-red", "blue-red", null],
  draw_pile: 10,
  claims: [],
  wrong_taps: [],
  last: {
    dropped: ["red", "blue"],
    matching: [0, 2],
    claims: [{ seat: 1, slot: 0 }],
    fines: [{ seat: 0, cards: 2, two_hands: true }],
  },
} as unknown as View;

test("a result shows the cards that were raced for, not their replacements", () => {
  expect(placesOf(view, resultOf(view, "result"))).toMatchObject([
    { card: "blue-red", claimedBy: 1, missed: false },
    { card: "black-red", claimedBy: undefined, missed: false },
    { card: "blue-red", claimedBy: undefined, missed: true },
    { card: null },
  ]);
});

test("the next choice shows the refilled table, with no marks left", () => {
  const places = placesOf(view, resultOf(view, "choose"));
  expect(places.map((place) => place.card)).toEqual(view.table);
  expect(places.filter((place) => place.missed || place.claimedBy !== undefined)).toEqual([]);
});

test("the draw pile changes only after the result", () => {
  expect([drawPileOf(view, view.last), drawPileOf(view, null)]).toEqual([9, 10]);
  const notRefilled = { ...view, table: [null, ...view.table.slice(1)] };
  expect(drawPileOf(notRefilled, view.last)).toBe(8);
});

test("a colour's key goes round the cards that show it, or stays", () => {
  expect([0, 1, 2].map((slot) => nextShowing(view.table, slot, "red"))).toEqual([1, 2, 1]);
  expect(nextShowing(view.table, 2, "yellow")).toBe(2);
});
