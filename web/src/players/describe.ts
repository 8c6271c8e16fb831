import type { PlayerView, RoomView } from "../generated/wire";
import { seconds } from "../language/format";
import { words } from "./words";

/** A player's handicap in plain words, or null if they have none. */
export function handicapOf({ handicap }: RoomView, { handicap_ms }: PlayerView): string | null {
  return handicap && handicap_ms > 0 ? words()[handicap.kind](seconds(handicap_ms)) : null;
}

/** Who or what plays the seat, and how well it is connected. */
export function presenceOf({ bot, stand_in, connection, loading }: PlayerView): string {
  const say = words();
  if (bot) return say.robot(say[bot]);
  return stand_in ? say.standIn : loading ? say.loading : say[connection];
}
