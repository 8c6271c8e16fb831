// The three counts that decide the game, in the order in which they do.

import type { View } from "../../../generated/fish";

type Result = Pick<View, "scores" | "face_up" | "starry" | "winners">;
export type Count = "caught" | "wrong" | "starry";

export const counts = (view: Result): Record<Count, number[]> => ({
  caught: view.scores,
  wrong: view.face_up.map((tiles) => tiles.length),
  starry: view.starry,
});

/** The last count that was needed to part the winner from somebody with as many fish. */
export function tieBreak(view: Result): "wrong" | "starry" | "shared" | null {
  const [winner] = view.winners;
  if (winner === undefined) return null;
  if (view.winners.length > 1) return "shared";
  const { caught, wrong } = counts(view);
  const level = [...caught.keys()].filter((s) => s !== winner && caught[s] === caught[winner]);
  if (!level.length) return null;
  return level.some((seat) => wrong[seat] === wrong[winner]) ? "starry" : "wrong";
}
