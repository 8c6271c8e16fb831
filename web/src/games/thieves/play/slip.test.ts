import { expect, test } from "vitest";
import { atHome, type Thing } from "../pieces";
import { slipOf } from "./slip";

const loot = (thing: Thing) => [{ thief: 1, item: atHome(thing) }];
const turn = { family: 0, found: loot("apple"), kept: loot("kite"), mistake: null };

test.each([
  ["kite", "wrongRoom"],
  ["apple", "alreadyFound"],
  ["doll", "goneBefore"],
  ["key", "notStolen"],
] as const)("naming the %s in the kitchen is told as %s", (object, slip) => {
  expect(slipOf({ board: "kitchen", object }, turn, [["apple"], ["doll", "kite"]])).toBe(slip);
});
