import type { RoomView } from "../generated/wire";
import { go } from "../route";
import { Button } from "../ui/Button";
import { words } from "./words";

/** From watching to playing. A `round` one shows only its picture. */
export function JoinIn({ room, round }: { room: RoomView; round?: boolean }) {
  const text = room.phase === "lobby" ? words().join : words().joinNext;
  return (
    <Button
      class="join-in"
      paint="leaf"
      icon="plus"
      label={round ? text : undefined}
      onClick={() => go({ at: "room", code: room.code })}
    >
      {!round && text}
    </Button>
  );
}
