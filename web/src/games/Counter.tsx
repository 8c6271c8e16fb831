import type { PlayerView } from "../generated/wire";
import { Avatar, seatPaint } from "../ui/Avatar";
import "./Counter.css";

/** Whose something is: a player's head on their seat's paint. As wide as `--counter`. */
export function Counter({ players, seat }: { players: PlayerView[]; seat: number }) {
  return (
    <span class="counter" data-paint={seatPaint(seat)} data-whose={seat}>
      <Avatar avatar={players[seat]?.avatar ?? 0} />
    </span>
  );
}
