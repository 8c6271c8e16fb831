import type { RoomView } from "../../generated/wire";
import { isolate, words } from "../../platform/language/words";

export const hasEnough = (room: RoomView): boolean => room.next_seats.length >= room.table_size[0];

/** What those who cannot start the game are waiting for. */
export function awaited(room: RoomView): string {
  const host = room.players.find(({ id }) => id === room.host);
  return host ? words().lobby.hostStarts({ name: isolate(host.name) }) : words().lobby.firstIsHost;
}
