import { beforeEach, expect, test, vi } from "vitest";
import type { PlayerView } from "../generated/wire";
import { keepPlayers, keepProfile, nextSharer, ownProfile, wasLittle } from "./profile";

vi.mock("../platform/language/words", () => ({ words: () => ({ animal: { fox: "Fox" } }) }));

const player = (name: string, avatar: number, little = false) =>
  ({ name, avatar, little }) as PlayerView;
const [ana, mia, bo] = [player("Ana", 1), player("Mia", 2, true), player("Bo", 3)];

beforeEach(() => {
  const kept = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) });
  keepProfile({ name: "Ana", avatar: 1, little: false });
});

test("a shared device offers its players again in their order, each with their own mark", () => {
  keepPlayers([ana, mia, bo]);
  expect(nextSharer([ana])).toEqual({ name: "Mia", avatar: 2, little: true });
  expect(nextSharer([ana, mia])).toEqual({ name: "Bo", avatar: 3, little: false });
  expect(nextSharer([ana, mia, bo])).toMatchObject({ name: "", little: false });
});

test("a mark is found by a typed name, and can be taken off", () => {
  keepPlayers([ana, mia]);
  expect([" mia", "Ana", "Cy"].map(wasLittle)).toEqual([true, false, undefined]);
  keepPlayers([ana, { ...mia, little: false }]);
  expect(wasLittle("Mia")).toBe(false);
});

test("a child who plays on alone does not mark the owner of the device", () => {
  keepPlayers([ana, mia]);
  keepPlayers([mia]);
  expect(ownProfile([]).little).toBe(false);
  keepPlayers([{ ...ana, little: true }]);
  expect(ownProfile([]).little).toBe(true);
});
