import { expect, test } from "vitest";
import { tieBreak } from "./tieBreak";

test.each([
  [null, [5, 4, 4], [2, 0, 0], [0, 0, 0], [0]],
  [null, [5, 5, 4], [0, 1, 0], [0, 0, 0], []],
  ["wrong", [5, 5, 4], [0, 1, 0], [1, 0, 0], [0]],
  ["starry", [5, 5, 5], [1, 1, 2], [1, 0, 0], [1]],
  ["shared", [5, 5, 4], [1, 1, 0], [0, 0, 0], [0, 1]],
])("%s explains caught %j, wrong %j, starry %j", (expected, scores, wrong, starry, winners) => {
  const face_up = wrong.map((tiles) => Array<string>(tiles).fill("red-dots"));
  expect(tieBreak({ scores, face_up, starry, winners })).toBe(expected);
});
