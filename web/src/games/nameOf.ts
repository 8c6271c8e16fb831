import { isolate } from "../platform/language/words";

/** In tutorials and practice a name stands for a part, which sentences treat in their own way. */
export type Who = "you" | "thief";

/** Fit to stand in a sentence. */
export const nameOf = (player: { name: string } | undefined): string => isolate(player?.name ?? "");

/** The values of a message that depends on whom it is about. */
export const about = (player: { name: string; who?: Who } | undefined) => ({
  name: nameOf(player),
  who: player?.who ?? "other",
});
