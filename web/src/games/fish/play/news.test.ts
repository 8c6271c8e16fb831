import { beforeAll, expect, test } from "vitest";
import { loadLanguage } from "../../../platform/language/words";
import { news, type Doings } from "./news";

beforeAll(() => loadLanguage("en"));

const NAMES = ["Ana", "Bo", "Cy"];
const QUIET: Doings = { placed: [], missing: [], gifts: [], guessed: [] };
const tileOf = (seat: number) => ({ seat, tile: seat, front: "red" as const });

test("every move that one update brings is told, and none twice", () => {
  const before = { ...QUIET, missing: [0] };
  const after = { ...QUIET, placed: [tileOf(1), tileOf(0)], missing: [0, 2] };
  expect(news(before, after, NAMES)).toEqual([
    "Bo has placed a fish.",
    "Ana has placed a fish.",
    "Cy says “missing”.",
  ]);
  expect(news(after, QUIET, NAMES)).toEqual([]);
});

test("a gift comes from the player on the right, round the table", () => {
  expect(news(QUIET, { ...QUIET, gifts: [tileOf(0)], guessed: [1] }, NAMES)).toEqual([
    "Cy gave Ana a fish.",
    "Bo has guessed.",
  ]);
});
