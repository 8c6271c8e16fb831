import { expect, test } from "vitest";
import type { PlayerView, Review } from "../../generated/wire";
import { playersOf } from "./film";

const review = { players: [{ name: "Ana" }, { name: "Bo" }] } as Review;
const player = (name: string, avatar: number) => ({ name, avatar }) as PlayerView;
const animals = (faces: Parameters<typeof playersOf>[1]) =>
  playersOf(review, faces).map(({ avatar }) => avatar);

test("the game's own seats give the animals, whatever their players are called by now", () => {
  expect(animals({ seated: [player("Bo", 5), player("Ana", 3)] })).toEqual([5, 3]);
});

test("without them, each has the animal of whoever is known by that name", () => {
  expect(animals({ known: [player("Cy", 0), player("Bo", 5), player("Ana", 3)] })).toEqual([3, 5]);
});

test("a stranger gets an animal that is nobody else's", () => {
  expect(animals({ known: [player("Cy", 0), player("Bo", 1)] })).toEqual([2, 1]);
});
