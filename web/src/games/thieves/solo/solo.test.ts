import { expect, test } from "vitest";
import { homeOf } from "../pieces";
import { deal, levelOf, soloView } from "./solo";

const levels = Array.from({ length: 20 }, (_, index) => levelOf(index + 1));

function seeded(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

test("each level is harder than the last, until the house is nearly full", () => {
  for (let index = 1; index < 14; index++) {
    expect(levels[index].objects).toBeGreaterThan(levels[index - 1].objects);
    expect(levels[index].stolen).toBeGreaterThanOrEqual(levels[index - 1].stolen);
  }
});

test.each(levels)("a deal of %j gives each object a place of its own", (level) => {
  const { house, loot } = deal(level, seeded(level.objects));
  expect(new Set(house.map((item) => item.object)).size).toBe(level.objects);
  expect(new Set(house.map((item) => `${item.board} ${item.spot}`)).size).toBe(level.objects);
  expect(house.some((item) => item.board !== homeOf(item.object))).toBe(level.topsyTurvy);
  expect(loot.filter((item) => house.includes(item))).toHaveLength(level.stolen);
});

test("the family's views hold nothing of the loot until the turn is over", () => {
  const burglary = deal(levelOf(5), seeded(1));
  const shows = (phase) =>
    burglary.loot.filter(({ object }) =>
      JSON.stringify(soloView(burglary, phase)).includes(`"${object}"`),
    ).length;
  expect(["study", "night", "morning", "over"].map(shows)).toEqual([3, 0, 0, 3]);
});
