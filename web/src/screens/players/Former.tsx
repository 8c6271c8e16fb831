import { isolate, words } from "../../platform/language/words";
import { hostsHere, type Place } from "../../session/place";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";

/** Those who are out of the room, each with the way back that this device can offer. */
export function Former({ connection, room }: Place) {
  const say = words().players;
  if (room.former.length === 0) return null;
  return (
    <ul class="former">
      {room.former.map(({ id, name, avatar, removed, asking }) => {
        const mustAsk = removed && !hostsHere(room);
        return (
          <li key={id}>
            <Avatar avatar={avatar} />
            <span class="players-words">
              <bdi class="player-name">{name}</bdi>{" "}
              <span class="hint">{asking ? say.asksBack : say.isOut}</span>
            </span>
            {!(mustAsk && asking) && (
              <Button
                paint={asking ? "leaf" : undefined}
                icon={mustAsk ? "hand" : "again"}
                aria-label={`${mustAsk ? words().room.askBack : say.bringBack}: ${isolate(name)}`}
                onClick={() => connection.ask({ t: "bring-back", player: id })}
              >
                {mustAsk ? words().room.askBack : say.bringBack}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
