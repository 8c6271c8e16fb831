import { isolate } from "../language/words";
import { hostsHere, type Place } from "../room/place";
import { words as roomWords } from "../room/words";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { words } from "./words";

/** Those who are out of the room, each with the way back that this device can offer. */
export function Former({ connection, room }: Place) {
  const say = words();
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
                aria-label={`${mustAsk ? roomWords().askBack : say.bringBack}: ${isolate(name)}`}
                onClick={() => connection.ask({ t: "bring-back", player: id })}
              >
                {mustAsk ? roomWords().askBack : say.bringBack}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
