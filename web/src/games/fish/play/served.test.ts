import { expect, test } from "vitest";
import { inLine, served } from "./served";

const free = (seat: number) => ({ seat, done: false });
const done = (seat: number) => ({ seat, done: true });
const waits = (seat: number, waitsUntil: number) => ({ seat, done: false, waitsUntil });

test("a player with a handicap does not keep the pad from one without", () => {
  expect(served([waits(0, 5_000), free(1)], 0)?.seat).toBe(1);
});

test("when all wait, the pad is with the one who may start first", () => {
  expect(served([waits(0, 9_000), waits(1, 3_000)], 0)?.seat).toBe(1);
});

test("a player keeps the pad until they have placed", () => {
  expect(served([free(0), free(1)], 1)?.seat).toBe(1);
  expect(served([waits(0, 5_000), done(1)], 1)?.seat).toBe(0);
  expect(served([done(0), done(1)], 1)?.seat).toBe(1);
});

test("the pad goes round, past those who cannot play", () => {
  const line = inLine([free(0), waits(1, 5_000), free(2), free(3), done(4)], 2);
  expect(line.map(({ seat }) => seat)).toEqual([3, 0]);
});
