import type { PlayerView } from "../../generated/wire";
import { isolate } from "../../language/words";
import { Avatar, seatPaint } from "../../ui/Avatar";

export const nameOf = (players: PlayerView[], seat: number): string =>
  isolate(players[seat]?.name ?? "");

/** A player's head on a counter in their seat's paint. As wide as `--token`. */
export function Token({ players, seat }: { players: PlayerView[]; seat: number }) {
  return (
    <span class="ms-token" data-paint={seatPaint(seat)}>
      <Avatar avatar={players[seat]?.avatar ?? 0} />
    </span>
  );
}
