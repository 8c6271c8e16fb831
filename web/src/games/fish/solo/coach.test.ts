import { expect, test } from "vitest";
import { coach, PULSES_TO_KNOW, ROUND } from "./coach";
import { matches } from "./levels";

const match = ROUND.tiles.findIndex((_, tile) => matches(ROUND, tile));
const others = [...ROUND.tiles.keys()].filter((tile) => tile !== match);

test.each(others)("with wrong tile %i in hand, “Try this one!” points at the match", (held) => {
  expect(coach({ held, pulses: PULSES_TO_KNOW, fresh: false })).toBe(match);
});

test("the hand leads to the decoy only once", () => {
  expect(others).toContain(coach({ pulses: 0, fresh: true }));
  expect(coach({ pulses: 0, fresh: false })).toBe(match);
});
