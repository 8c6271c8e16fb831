import { stored } from "../../platform/storage";

/** By game: this device has been offered its tutorial, or has played it. */
const met = stored<Record<string, true>>("met", {});

export const isNew = (game: string): boolean => !met.value[game];

export function markMet(game: string): void {
  if (!met.peek()[game]) met.value = { ...met.peek(), [game]: true };
}
