import type { Connection } from "./connection/connection";
import type { PlayerView, RoomView } from "../generated/wire";
import { listOf } from "../platform/language/format";
import { isolate } from "../platform/language/words";

/** What every part of a room's screens is given. */
export interface Place {
  connection: Connection;
  room: RoomView;
}

export const namesOf = (players: PlayerView[]): string =>
  listOf(players.map(({ name }) => isolate(name)));

/** The values of a message about several players. */
export const aboutAll = (players: PlayerView[]) => ({
  names: namesOf(players),
  count: players.length,
});

export const isMine = (room: RoomView, player: PlayerView): boolean =>
  room.yours.includes(player.id);

export const hostsHere = (room: RoomView): boolean =>
  room.host !== null && room.yours.includes(room.host);

export const seatsHere = (room: RoomView): number[] =>
  room.seats.flatMap((player, seat) => (isMine(room, player) ? [seat] : []));

/** The names of those who are in the room and not among these, for a sentence. */
export const playersWithout = (room: RoomView, seats: number[]): PlayerView[] =>
  room.players.filter(({ id }) => !seats.includes(id));

/** A person in the game whose device is gone, and for whom no bot plays yet. */
export const isMissed = (room: RoomView, player: PlayerView): boolean =>
  room.phase === "playing" &&
  (player.connection === "away" || player.loading) &&
  !player.stand_in &&
  room.seats.some(({ id }) => id === player.id) &&
  room.players.some(({ id }) => id === player.id);

/** The host's device, or the big screen that opened the room. */
export const choosesHere = (room: RoomView): boolean => room.presides || hostsHere(room);
