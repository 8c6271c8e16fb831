import { expect, test } from "vitest";
import { chairsFor, goalOf, type Goal } from "./edges";

/** A table of 600 x 600 on a wide screen. The places at its ends leave a corner to a tray. */
const PLACES = {
  start: [-120, 200, -10, 660],
  far: [0, -60, 600, -10],
  end: [610, -60, 720, 400],
  near: [0, 610, 600, 660],
};

function goals(seats: number[]): Goal[] {
  return chairsFor(seats, true).map((chair) => {
    const [left, top, right, bottom] = PLACES[chair.edge];
    return { ...chair, left, top, right, bottom };
  });
}

function flick(seats: number[], x: number, y: number, degrees: number) {
  const radians = (degrees * Math.PI) / 180;
  const to = { x: x + 50 * Math.cos(radians), y: y + 50 * Math.sin(radians) };
  return goalOf(goals(seats), { x, y }, to)?.seat;
}

test("a flick straight out to an edge is that player's, from any card", () => {
  for (const x of [75, 225, 375, 525]) {
    for (const y of [75, 225, 375, 525]) {
      const ways = [180, 270, 0, 90];
      expect(ways.map((degrees) => flick([0, 1, 2, 3], x, y, degrees))).toEqual([0, 1, 2, 3]);
    }
  }
});

test("a finger that lifts on a place gives the card to it, whichever way it set out", () => {
  expect(goalOf(goals([0, 1, 2, 3]), { x: 75, y: 75 }, { x: 590, y: -15 })?.seat).toBe(1);
});

test("two players sit at the ends of the screen, whichever seats they have", () => {
  expect([flick([1, 3], 300, 300, 170), flick([1, 3], 300, 300, 10)]).toEqual([1, 3]);
});

test("a flick towards an empty edge is nobody's", () => {
  expect(flick([0, 1], 300, 300, 80)).toBeUndefined();
});
