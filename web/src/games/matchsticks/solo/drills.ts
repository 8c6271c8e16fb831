// The rounds that one player plays alone, with no room: the tutorial's and the practice's.

import { COUNT_MS, SLOTS } from "../../../generated/matchsticks";
import { shuffled } from "../../../platform/shuffled";
import type { Layout } from "../table/layout";
import { CARDS, sticksOn, type Card } from "../pieces";

export interface Drill {
  table: (Card | null)[];
  layout: Layout;
  /** The card to find. Without one the player chooses a stick, and the robot makes it match. */
  wanted?: Card;
  countMs: number;
  limitMs?: number;
  /** When a hand starts to point at the answer. */
  hintAfterMs?: number;
}

/** From the middle of the table outwards. */
const SLOTS_BY_NEARNESS = [5, 6, 9, 10, 4, 7, 8, 11, 1, 2, 13, 14, 0, 3, 12, 15];

function laidOut(cards: Card[]): Drill["table"] {
  return Array.from({ length: SLOTS }, (_, slot) => cards[SLOTS_BY_NEARNESS.indexOf(slot)] ?? null);
}

/** Choose and find; find two of a kind; find one on a full table, with help only if needed. */
export const LESSONS: Drill[] = [
  {
    table: laidOut(["black-green", "blue-yellow", "green-green", "red-yellow"]),
    layout: "grid",
    countMs: COUNT_MS,
    hintAfterMs: 700,
  },
  {
    // prettier-ignore
    table: laidOut([
      "blue-green", "red-red", "black-yellow", "black-red",
      "yellow-yellow", "black-blue", "red-yellow", "blue-green",
    ]),
    layout: "grid",
    wanted: "blue-green",
    countMs: COUNT_MS,
    hintAfterMs: 2500,
  },
  {
    table: laidOut([...CARDS, "black-blue"]),
    layout: "grid",
    wanted: "green-red",
    countMs: COUNT_MS,
    hintAfterMs: 6000,
  },
];

const CARDS_BY_LEVEL = [4, 4, 8, 8, 12, 12];
const SCATTERED_FROM_LEVEL = 10;
const FIRST_LIMIT_MS = 9000;
const SHORTEST_LIMIT_MS = 1200;
const LIMIT_FACTOR = 0.93;
const EXTRA_MATCH_MS = 900;
/** At this level every other card shares a stick with the wanted one, as far as the deck allows. */
const HARDEST_DECOYS_LEVEL = 20;

/** Each level, from 0, has less time, and by turns more cards, more matches and closer decoys. */
export function practiceDrill(level: number, chance: () => number): Drill {
  const [wanted = "", ...others] = shuffled(CARDS, chance);
  const cards = CARDS_BY_LEVEL[level] ?? SLOTS;
  const matches = 1 + Math.floor(chance() * Math.min(3, 1 + level / 4));
  const isClose = (card: Card) => sticksOn(wanted).some((stick) => sticksOn(card).includes(stick));
  const decoys = [...others, ...others, ...others]
    .map((card) => ({ card, lot: chance() - (isClose(card) ? level / HARDEST_DECOYS_LEVEL : 0) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ card }) => card);
  const dealt = [...Array<Card>(matches).fill(wanted), ...decoys].slice(0, cards);
  const searchMs = Math.max(SHORTEST_LIMIT_MS, FIRST_LIMIT_MS * LIMIT_FACTOR ** level);
  return {
    table: laidOut(shuffled(dealt, chance)),
    layout: level >= SCATTERED_FROM_LEVEL ? "scattered" : "grid",
    wanted,
    countMs: level === 0 ? COUNT_MS : 1200,
    limitMs: searchMs + (matches - 1) * EXTRA_MATCH_MS,
  };
}
