// One turn against the raccoon, on this device alone, as the views that a room would send.

import { BOARDS, OBJECTS } from "../../../generated/thieves";
import type { Item, Loot, Mistake, View } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { shuffled } from "../../../platform/shuffled";
import { atHome, type Thing } from "../pieces";
import type { Person } from "../house/Scene";

export const FAMILY = 0;
export const RACCOON = 1;

export const soloPeople = (): Person[] => [
  { name: words().thieves.you, who: "you", avatar: 0 },
  { name: words().thieves.thief, who: "thief" },
];

export interface Burglary {
  house: Item[];
  /** Some of the house. */
  loot: Item[];
}

export interface Level {
  objects: number;
  stolen: number;
  topsyTurvy: boolean;
}

const FIRST_TOPSY_TURVY_LEVEL = 7;
const MOST_STOLEN = 4;
const MOST_OBJECTS = 30;

/** From level 1. The house fills up, the sack grows, and then things leave their own rooms. */
export const levelOf = (level: number): Level => ({
  objects: Math.min(MOST_OBJECTS, 2 + 2 * level),
  stolen: Math.min(MOST_STOLEN, Math.ceil(level / 2)),
  topsyTurvy: level >= FIRST_TOPSY_TURVY_LEVEL,
});

export function deal({ objects, stolen, topsyTurvy }: Level, random = Math.random): Burglary {
  const places = shuffled(OBJECTS, random);
  const items = shuffled(OBJECTS, random)
    .slice(0, objects)
    .map((object, index) => ({ ...atHome((topsyTurvy && places[index]) || object), object }));
  // In order of place, as in a room's view: the order of the deal would tell the loot.
  const byPlace = (a: Item, b: Item) =>
    BOARDS.indexOf(a.board) - BOARDS.indexOf(b.board) || a.spot - b.spot;
  return { house: [...items].sort(byPlace), loot: items.slice(0, stolen) };
}

const inSack = (item: Item): Loot => ({ thief: RACCOON, item });

/** What the family sees in a phase, having `found` some of the loot. */
export function soloView(
  { house, loot }: Burglary,
  phase: View["phase"],
  found: readonly Thing[] = [],
  mistake: Mistake | null = null,
): View {
  const back = found.flatMap((thing) => loot.filter((item) => item.object === thing)).map(inSack);
  const kept = loot.filter((item) => !found.includes(item.object)).map(inSack);
  const left = house.filter((item) => !loot.includes(item));
  return {
    seat: FAMILY,
    phase,
    turn: 1,
    turns: 1,
    family: FAMILY,
    quota: loot.length,
    house: phase === "study" ? house : phase === "night" ? null : left,
    added: [],
    in_hand: [0, phase === "study" ? 0 : kept.length],
    loot: [],
    found: back,
    won: [[], []],
    last: phase === "over" ? { family: FAMILY, found: back, kept, mistake } : null,
    scores: [0, 0],
    winners: [],
  };
}
