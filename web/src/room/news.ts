// Telling the player what has changed among the people in a room.

import { useEffect, useRef } from "preact/hooks";
import type { RoomView } from "../generated/wire";
import { isolate } from "../language/words";
import { sounds } from "../senses/sound";
import { announce } from "../senses/speech";
import { tell } from "../ui/Notices";
import { hostsHere, isMine } from "./place";
import { words } from "./words";

function tellChanges(before: RoomView, room: RoomView): void {
  const say = words();
  for (const player of room.players) {
    const was = before.players.find(({ id }) => id === player.id);
    const name = isolate(player.name);
    if (!was && room.phase !== "playing") {
      sounds.tap();
      announce(say.arrived(name));
    }
    if (isMine(before, player) && !isMine(room, player)) tell(say.moved(name), "phone");
    // Only a race needs a quick connection, and only races have handicaps.
    if (room.handicap && player.connection === "poor" && was?.connection !== "poor") {
      tell(isMine(room, player) ? say.yourLineSlow : say.lineSlow(name), "warning");
    }
  }
  const inherited = before.yours.length > 0 && !hostsHere(before) && hostsHere(room);
  if (inherited && room.phase !== "playing") tell(say.youHost, "crown");
}

export function useRoomNews(room: RoomView | undefined): void {
  const last = useRef(room);
  useEffect(() => {
    if (last.current && room && last.current !== room) tellChanges(last.current, room);
    last.current = room;
  }, [room]);
}
