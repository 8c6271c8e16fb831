import type { PlayerView, RoomView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { isMine } from "../../session/place";
import { Icon } from "../../ui/Icon";
import { handicapOf, presenceOf } from "./describe";
import "./Players.css";

/** The little labels under a name. */
export function Tags({ room, player }: { room: RoomView; player: PlayerView }) {
  const say = words().players;
  const handicap = handicapOf(room, player);
  const usual = !player.bot && !player.stand_in && ["good", "fair"].includes(player.connection);
  return (
    <span class="tags">
      {isMine(room, player) && <span data-paint="sun">{say.you} </span>}
      {room.host === player.id && <span>{say.host} </span>}
      <span class={usual ? "sr-only" : undefined}>{presenceOf(player)} </span>
      {room.phase === "lobby" && room.first === player.id && (
        <span data-paint="leaf">
          <Icon name="flag" />
          {say.starts}{" "}
        </span>
      )}
      {!room.next_seats.includes(player.id) && (
        <span>
          <Icon name="eye" />
          {say.watches}{" "}
        </span>
      )}
      {handicap && (
        <span data-paint="plum">
          <Icon name="hourglass" />
          {handicap}
        </span>
      )}
    </span>
  );
}
