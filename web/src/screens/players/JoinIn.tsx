import type { RoomView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { go } from "../../session/route";
import { Button } from "../../ui/Button";
import { recentRooms } from "../../session/recent";

/** From watching to playing. A `round` one shows only its picture. */
export function JoinIn({ room, round }: { room: RoomView; round?: boolean }) {
  const say = words().room;
  const seated = recentRooms().some(({ code }) => code === room.code);
  const text = seated ? say.toSeat : room.phase === "lobby" ? say.join : say.joinNext;
  return (
    <Button
      class="join-in"
      paint="leaf"
      icon={seated ? "person" : "plus"}
      label={round ? text : undefined}
      onClick={() => go({ at: "room", code: room.code })}
    >
      {!round && text}
    </Button>
  );
}
