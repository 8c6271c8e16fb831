import type { Place } from "../../session/place";
import { LittleStar } from "../players/Little";
import { words } from "../../platform/language/words";
import { Icon } from "../../ui/Icon";
import { Tags } from "../players/Tags";
import { Token } from "../players/Token";
import { Trophies } from "../players/Trophies";
import "./BigSeats.css";

/** The most players for each size of seat, but for the smallest. */
const CROWDS = { few: 5, some: 8, many: 20 };

const longestWord = (name: string) => Math.max(...name.split(/[ -]/).map((word) => word.length));

/** Everybody in the room, as large as their number allows. */
export function BigSeats(place: Place) {
  const { room } = place;
  const freeSeats = room.locked ? 0 : room.table_size[1] - room.next_seats.length;
  const count = room.players.length + freeSeats;
  const crowd = Object.entries(CROWDS).find(([, most]) => count <= most)?.[0] ?? "full";
  return (
    <ol class="big-lobby-seats" aria-label={words().players.players} data-crowd={crowd}>
      {room.players.map((player) => (
        <li key={player.id}>
          <Token player={player} crowned={room.host === player.id} />
          <div>
            <bdi class="player-name" style={{ "--letters": longestWord(player.name) }}>
              {player.name}
            </bdi>
            <Trophies player={player} />
            <Tags room={room} player={player} />
          </div>
          <LittleStar {...place} player={player} />
        </li>
      ))}
      {[...Array(freeSeats).keys()].map((seat) => (
        <li key={`free ${seat}`}>
          <span class="big-lobby-free">
            <Icon name="phone" />
          </span>
          <span class="hint">{words().lobby.freeSeat}</span>
        </li>
      ))}
    </ol>
  );
}
