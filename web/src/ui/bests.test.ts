import { afterEach, beforeEach, expect, test, vi } from "vitest";

let bests: typeof import("./bests");
let storage: Map<string, string>;

beforeEach(async () => {
  storage = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  });
  vi.resetModules();
  bests = await import("./bests");
});
afterEach(() => void vi.unstubAllGlobals());

test("a run is the best ever if it beat the best that it began with", () => {
  bests.keepIfBest("thieves", 5);
  expect(bests.isBestEver("thieves", 5, 4)).toBe(true);
  expect(bests.isBestEver("thieves", 5, 5)).toBe(false);
  expect(bests.isBestEver("fish", 0, null)).toBe(false);
});

test("it is not, if another tab has done better meanwhile", () => {
  storage.set("lookalive.1.bests", '{"thieves": 9}');
  expect(bests.isBestEver("thieves", 5, 4)).toBe(false);
});

test("without storage, a best lasts as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  bests.keepIfBest("thieves", 5);
  expect(bests.keepIfBest("thieves", 3)).toBe(false);
  expect(bests.personalBest("thieves")).toBe(5);
});
