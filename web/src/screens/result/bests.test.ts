import { beforeEach, expect, test, vi } from "vitest";
import { keepBests } from "./bests";

beforeEach(() => {
  const kept = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (name: string) => kept.get(name) ?? null,
    setItem: (name: string, value: string) => kept.set(name, value),
  });
});

test("a first game sets bests and tells of none", () => {
  expect(keepBests("Mia", "fish", "A.1", { quickest: 2_340, collector: 3 })).toEqual([]);
  expect(keepBests("Mia", "fish", "A.2", {})).toEqual([
    { measure: "quickest", amount: 2_300 },
    { measure: "collector", amount: 3 },
  ]);
});

test("a shorter time or a greater count is news, also after a reload, and a worse one is not", () => {
  keepBests("Mia", "fish", "A.1", { quickest: 2_400, run: 4, collector: 3 });
  for (let load = 0; load < 2; load++) {
    expect(keepBests("Mia", "fish", "A.2", { quickest: 1_900, collector: 2 })).toEqual([
      { measure: "quickest", amount: 1_900, beat: 2_400 },
      { measure: "run", amount: 4 },
      { measure: "collector", amount: 3 },
    ]);
  }
  expect(keepBests("Mia", "fish", "A.3", { quickest: 1_860 })[0]).toEqual({
    measure: "quickest",
    amount: 1_900,
  });
});

test("each player has their own, in each game, whatever their name", () => {
  keepBests("__proto__", "fish", "A.1", { collector: 9 });
  expect(keepBests("Mia", "fish", "A.1", { collector: 1 })).toEqual([]);
  expect(keepBests("__proto__", "thieves", "A.2", { collector: 2 })).toEqual([]);
  expect(keepBests("__proto__", "fish", "A.3", {})[0]?.amount).toBe(9);
});
