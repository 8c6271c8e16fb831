import { expect, test } from "vitest";
import { BACKS, RELIEFS } from "../../generated/fish";
import { Finger, type Manner, type Point, type Relief } from "./touch";

/** Upright bars at 30 and 70, and one lying at 90. */
const BARS: Relief = {
  ridges: [
    [
      [30, 0],
      [30, 80],
    ],
    [
      [70, 0],
      [70, 80],
    ],
    [
      [0, 90],
      [20, 90],
    ],
  ],
  width: 4,
  beat_ms: [40],
  rest_ms: 10,
};

function stroke(relief: Relief, manner: Manner, from: Point, to: Point, ms: number, steps = 100) {
  const finger = new Finger(relief, manner);
  finger.press(from, 0);
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap((share) => {
    const point: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    const pulse = finger.slide(point, ms * share);
    return pulse ? [{ x: Math.round(point[0]), ...pulse }] : [];
  });
}

const across = (manner: Manner, ms = 800) => stroke(BARS, manner, [0, 40], [100, 40], ms);
const down = (manner: Manner) => stroke(BARS, manner, [10, 40], [10, 100], 800);
const dab = (manner: Manner) => new Finger(BARS, manner).press([30, 40], 0);

test("a pulse comes with the very move that brings the fingertip to a ridge", () => {
  expect(across(null).map(({ x }) => x)).toEqual([24, 64]);
});

test("a faster finger gets shorter and stronger pulses", () => {
  const [[slow], [fast]] = [across(null, 1500), across(null, 400)];
  expect(fast?.pattern[0]).toBeLessThan(slow?.pattern[0] ?? 0);
  expect(fast?.strength).toBeGreaterThan(slow?.strength ?? 1);
});

test("a ridge that lies between two reports of the finger is still felt", () => {
  expect(stroke(BARS, null, [5, 40], [50, 40], 17, 1)).toHaveLength(1);
});

test("a finger that rests on a ridge, or runs along it, feels nothing more", () => {
  expect(stroke(BARS, null, [30, 40], [30, 40], 1000)).toEqual([]);
  expect(stroke(BARS, null, [30, 10], [30, 70], 1000)).toEqual([]);
});

test("a finger that has left the tile feels nothing", () => {
  expect(stroke(BARS, null, [0, -1], [100, -1], 800)).toEqual([]);
});

test.each([
  [null, true, true, true],
  ["portrait", false, true, false],
  ["landscape", true, false, false],
  ["dab", false, false, true],
] as const)("How-to-Touch %s: across %s, down %s, dab %s", (manner, ...expected) => {
  const felt = [across(manner).length > 0, down(manner).length > 0, dab(manner) !== null];
  expect(felt).toEqual(expected);
});

test.each(BACKS)("no straight stroke crosses %s without a pulse", (back) => {
  for (let line = 6; line <= 94; line += 2) {
    expect(stroke(RELIEFS[back], "landscape", [0, line], [100, line], 800, 30)).not.toEqual([]);
    expect(stroke(RELIEFS[back], "portrait", [line, 0], [line, 100], 800, 30)).not.toEqual([]);
  }
});
