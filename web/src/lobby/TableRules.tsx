import type { Setup } from "../generated/wire";
import { hostsHere, type Place } from "../room/place";
import { Toggle } from "../ui/Toggle";
import { Pace } from "./SetupForm";
import { words } from "./words";

/** The room's setup, as the parts of the form take it. */
export const setupOf = ({ connection, room }: Place) => ({
  setup: room.setup,
  editable: hostsHere(room),
  change: (change: Partial<Setup>) => void connection.ask({ t: "configure", ...change }),
});

/** What the host may change at any time. */
export function TableRules(place: Place) {
  const { connection, room } = place;
  return (
    <>
      <Pace {...setupOf(place)} races={room.handicap !== null} />
      <Toggle
        icon="lock"
        label={words().lock}
        hint={words().lockHow}
        checked={room.locked}
        disabled={!hostsHere(room)}
        onChange={(locked) => connection.ask({ t: "lock", locked })}
      />
    </>
  );
}
