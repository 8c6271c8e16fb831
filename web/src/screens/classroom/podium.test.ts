import { expect, test } from "vitest";
import type { PupilView } from "../../generated/wire";
import { podiumOf } from "./podium";

const stars = (...counts: number[]) =>
  podiumOf(counts.map((count) => ({ results: { stars: count } }) as PupilView)).map((place) =>
    place.map(({ results }) => results.stars),
  );

test("it has three places at most, and equals share one", () => {
  expect(stars(1, 8, 2, 7, 7, 1, 6, 5, 1, 2, 3, 3)).toEqual([[8], [7, 7], [6]]);
});

test("it never names so many that those left off stand out", () => {
  expect(stars(4, 3, 2, 1)).toEqual([[4], [3]]);
  expect(stars(4, 4, 3, 3, 3, 1)).toEqual([[4, 4]]);
});
