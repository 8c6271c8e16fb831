import { isolate } from "../language/words";

/** Fit to stand in a sentence. */
export const nameOf = (player: { name: string } | undefined): string => isolate(player?.name ?? "");
