import type { BackName } from "../types";

/** Whether a player could know that the fish is missing: they felt all on offer, and none fits. */
export const feltInVain = (
  offered: readonly number[],
  felt: readonly number[],
  backs: readonly BackName[],
  wanted: BackName,
): boolean =>
  offered.every(
    (tile) => felt.includes(tile) && backs[tile] !== wanted && backs[tile] !== "starry",
  );
