// The switch for a little player, in its two sizes.

import type { PlayerView } from "../../generated/wire";
import { isolate, words } from "../../platform/language/words";
import { choosesHere, isMine, type Place } from "../../session/place";
import { LittleBadge } from "../../ui/LittleBadge";
import { Toggle } from "../../ui/Toggle";

export const LittleToggle = (props: { checked: boolean; onChange: (little: boolean) => void }) => (
  <Toggle
    picture={<LittleBadge />}
    label={words().players.little}
    hint={words().players.littleHow}
    {...props}
  />
);

/** Null if this device may not mark that player. */
export function littleSwitch({ connection, room }: Place, player: PlayerView) {
  if (player.bot || !(isMine(room, player) || choosesHere(room))) return null;
  const wishes = connection.pending("set-little").filter((wish) => wish.player === player.id);
  return {
    checked: wishes.at(-1)?.little ?? player.little,
    onChange: (little: boolean) =>
      void connection.ask({ t: "set-little", player: player.id, little }),
  };
}

/** Only the star, beside a player in a list. */
export function LittleStar({ player, ...place }: Place & { player: PlayerView }) {
  const little = littleSwitch(place, player);
  return (
    little && (
      <button
        type="button"
        class="little-star"
        role="switch"
        aria-checked={little.checked}
        aria-label={`${words().players.little}: ${isolate(player.name)}`}
        title={words().players.little}
        onClick={() => little.onChange(!little.checked)}
      >
        <LittleBadge />
      </button>
    )
  );
}
