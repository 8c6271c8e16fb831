import type { Held, View } from "../../../generated/fish";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { Fish } from "./Fish";
import { NoFish } from "./signs";

/** The players whose hands are on a tile, leaving out those of this device. */
export function handsOn(tile: number, view: View, players: PlayerView[], but: number[] = []) {
  const busy = [...but, ...view.placed.map(({ seat }) => seat)];
  const seats = view.touching.flatMap((at, seat) =>
    at === tile && !busy.includes(seat) ? [seat] : [],
  );
  if (!seats.length) return null;
  return (
    <span class="fish-hands-on">
      {seats.map((seat) => (
        <Counter key={seat} players={players} seat={seat} />
      ))}
    </span>
  );
}

export interface AreaProps {
  players: PlayerView[];
  placed?: readonly Held[];
  /** Sent, and not yet judged: they hover over the next free slots. */
  pending?: readonly Held[];
  missing?: readonly number[];
}

/** A jetty in the pond's corner, with a slot for each player. */
export function FishArea({ players, placed = [], pending = [], missing = [] }: AreaProps) {
  const say = words().fish;
  const slots = [...placed, ...pending];
  const quiet = missing.filter((seat) => !slots.some((held) => held.seat === seat));
  return (
    <div class="fish-area" style={{ "--slots": players.length }}>
      <ol aria-label={say.area}>
        {players.map((_, slot) => {
          const held = slots[slot];
          return (
            <li
              key={held ? `seat ${held.seat}` : slot}
              class="fish-slot"
              data-held={held?.tile}
              data-pending={(held && slot >= placed.length) || undefined}
            >
              {held ? (
                <>
                  <span class="fish-tile">
                    <Fish front={held.front} />
                  </span>
                  <Counter players={players} seat={held.seat} />
                  <span class="sr-only">
                    {nameOf(players[held.seat])}: {say.fish[held.front]}
                  </span>
                </>
              ) : (
                slot + 1
              )}
            </li>
          );
        })}
      </ol>
      {quiet.length > 0 && (
        <span
          class="fish-missing"
          role="img"
          aria-label={quiet.map((seat) => say.foundNone({ name: nameOf(players[seat]) })).join(" ")}
        >
          <NoFish />
          {quiet.map((seat) => (
            <Counter key={seat} players={players} seat={seat} />
          ))}
        </span>
      )}
    </div>
  );
}
