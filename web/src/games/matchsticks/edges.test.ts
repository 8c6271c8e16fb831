import { describe, expect, test } from "vitest";
import { chairsFor, chairTowards, type Chair } from "./edges";

const slide = (chairs: Chair[], degrees: number) =>
  chairTowards(chairs, Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180));

describe.each([2, 3, 4, 5].flatMap((n) => [[n, true] as const, [n, false] as const]))(
  "%i players (wide: %s)",
  (players, wide) => {
    const chairs = chairsFor([0, 1, 2, 3, 4].slice(0, players), wide);

    test("a slide that is up to 20 degrees off still goes to its player", () => {
      for (const chair of chairs) {
        for (const off of [-20, 0, 20]) expect(slide(chairs, chair.degrees + off)).toBe(chair);
      }
    });

    test("the seats go clockwise", () => {
      const fromFirst = chairs.map(({ degrees }) => (degrees - chairs[0].degrees + 360) % 360);
      expect(fromFirst).toEqual([...new Set(fromFirst)].sort((a, b) => a - b));
    });
  },
);

test("two players sit at the ends of the screen, whichever seats they have", () => {
  expect(chairTowards(chairsFor([1, 3], true), -30, 5)?.seat).toBe(1);
  expect(chairTowards(chairsFor([1, 3], false), 5, -30)?.seat).toBe(3);
});

test("a slide between two players, or towards an empty edge, is nobody's yet", () => {
  expect(slide(chairsFor([0, 1, 2, 3], true), 45)).toBeUndefined();
  expect(slide(chairsFor([0, 1], true), 70)).toBeUndefined();
});
