import { expect, test } from "vitest";
import { seeded } from "../../../../tests/simulatedFinger";
import { limitMs, matches, roundAt } from "./levels";

const rounds = (level: number) => {
  const random = seeded(1_234_567 + level);
  return Array.from({ length: 100 }, () => roundAt(level, random));
};
const matchCounts = (level: number) =>
  new Set(rounds(level).map((round) => round.tiles.filter((_, at) => matches(round, at)).length));

test("early rounds have one match, two backs and no How-to-Touch card", () => {
  expect(matchCounts(0)).toEqual(new Set([1]));
  const backs = rounds(0).flatMap(({ tiles }) => tiles.map(({ back }) => back));
  expect(new Set(backs)).toEqual(new Set(["dots", "waves"]));
  expect(rounds(3).filter(({ target }) => target.touch)).toEqual([]);
});

test("later rounds have more tiles, less time, every card, and sometimes no match", () => {
  expect(roundAt(9).tiles.length).toBeGreaterThan(roundAt(2).tiles.length);
  expect(limitMs(9)).toBeLessThan(limitMs(2));
  expect(limitMs(1000)).toBeGreaterThan(0);
  expect(new Set(rounds(9).map(({ target }) => target.touch)).size).toBe(4);
  expect(matchCounts(9)).toEqual(new Set([0, 1]));
});

test("the front alone never gives the match away", () => {
  for (const { tiles, target } of rounds(0)) {
    expect(tiles.filter(({ front }) => front === target.front).length).toBeGreaterThan(1);
  }
});
