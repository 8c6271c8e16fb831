import { expect, test } from "vitest";
import { COLOURS } from "../../../generated/matchsticks";
import { LESSONS, practiceDrill, type Drill } from "./drills";
import { sticksOn } from "../pieces";

const seeded = (seed: number) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const cardsOn = (drill: Drill) => drill.table.filter((card) => card !== null);
const drills = (level: number) =>
  Array.from({ length: 50 }, (_, seed) => practiceDrill(level, seeded(seed * 7919 + 1)));

function mean(level: number, measure: (drill: Drill) => number) {
  return drills(level).reduce((sum, drill) => sum + measure(drill), 0) / 50;
}

test("any stick that a beginner chooses is on the first table", () => {
  expect(new Set(cardsOn(LESSONS[0]).flatMap(sticksOn))).toEqual(new Set(COLOURS));
});

test("every other drill can be won, and could be dealt from the deck", () => {
  for (const drill of [...LESSONS.slice(1), ...[0, 3, 8, 15, 60].flatMap(drills)]) {
    const cards = cardsOn(drill);
    expect(cards).toContain(drill.wanted);
    const copies = cards.map((card) => cards.filter((other) => other === card).length);
    expect(Math.max(...copies)).toBeLessThanOrEqual(3);
  }
});

test("practice brings more cards, less time and closer decoys", () => {
  expect([0, 2, 4, 6].map((level) => mean(level, (d) => cardsOn(d).length))).toEqual([
    4, 8, 12, 16,
  ]);
  const limits = [0, 6, 12, 24].map((level) => mean(level, (drill) => drill.limitMs ?? 0));
  expect(limits).toEqual([...new Set(limits)].sort((a, b) => b - a));
  const close = (drill: Drill) =>
    cardsOn(drill).filter((card) => sticksOn(card).some((s) => drill.wanted?.includes(s))).length;
  expect(mean(20, close)).toBeGreaterThan(mean(8, close) + 1);
});
