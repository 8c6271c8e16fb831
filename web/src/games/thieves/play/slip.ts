import type { Mistake, TurnResult, View } from "../../../generated/thieves";

export type Slip = "wrongRoom" | "alreadyFound" | "goneBefore" | "notStolen";

/** What was wrong with the name that ended a turn. `won` already has that turn's objects. */
export function slipOf({ object }: Mistake, { found, kept }: TurnResult, won: View["won"]): Slip {
  if (kept.some(({ item }) => item.object === object)) return "wrongRoom";
  if (found.some(({ item }) => item.object === object)) return "alreadyFound";
  return won.flat().includes(object) ? "goneBefore" : "notStolen";
}
