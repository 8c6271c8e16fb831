// The tutorial's one search, and where its hand points.

import { PULSES_TO_KNOW } from "../lessons/learnt";
import type { Round } from "./levels";

export const ROUND: Round = {
  target: { front: "red", back: "dots", touch: null },
  columns: 2,
  tiles: [
    { front: "red", back: "waves" },
    { front: "blue", back: "dots" },
    { front: "yellow", back: "waves" },
    { front: "red", back: "dots" },
  ],
};
const [DECOY, MATCH] = [0, 3];

export interface Progress {
  held?: number;
  /** Felt on the tile in hand. */
  pulses: number;
  /** No tile has been taken yet. */
  fresh: boolean;
}

/** A coach says which tile to point at, or which part of the hand. */
export type Coach = (progress: Progress) => number | "rub" | "place";

/** Only the very first tile is a decoy, to feel the difference by. Any correction is the truth. */
export const coach: Coach = ({ held, pulses, fresh }) => {
  if (held === undefined) return fresh ? DECOY : MATCH;
  if (ROUND.tiles[held]?.front !== ROUND.target.front) return MATCH;
  if (pulses < PULSES_TO_KNOW) return "rub";
  return held === MATCH ? "place" : MATCH;
};
