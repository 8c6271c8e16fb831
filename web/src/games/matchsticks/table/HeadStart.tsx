import type { PlayerView } from "../../../generated/wire";
import { listOf } from "../../../platform/language/format";
import { words } from "../../../platform/language/words";
import { LittleBadge } from "../../../ui/LittleBadge";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";

/** A rosette for those who have a head start in this race. */
export function HeadStart({ seats, players }: { seats: number[]; players: PlayerView[] }) {
  if (seats.length === 0) return null;
  const names = listOf(seats.map((seat) => nameOf(players[seat])));
  return (
    <span class="ms-head-start" role="img" aria-label={words().matchsticks.headStart({ names })}>
      {seats.map((seat) => (
        <Counter key={seat} {...{ players, seat }} />
      ))}
      <LittleBadge />
    </span>
  );
}
