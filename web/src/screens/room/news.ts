// Telling the player what has changed among the people in a room.

import { useEffect, useRef } from "preact/hooks";
import type { RoomView } from "../../generated/wire";
import { isolate, words } from "../../platform/language/words";
import { sounds } from "../../platform/senses/sound";
import { announce } from "../../platform/senses/speech";
import { mediaSignal } from "../../platform/media";
import { hush, tell } from "../../ui/Notices";
import { aboutAll, hostsHere, isMine, playersWithout } from "../../session/place";

function tellArrivals(before: RoomView, room: RoomView): void {
  const say = words().room;
  for (const player of room.players.filter(({ id }) => !before.players.some((p) => p.id === id))) {
    const name = isolate(player.name);
    if (room.phase !== "playing") {
      sounds.tap();
      announce(say.arrived({ name }));
    } else if (!isMine(room, player)) {
      const back = room.seats.some(({ id }) => id === player.id);
      tell(back ? say.isBack({ name }) : say.arrived({ name }), "person", { quiet: true });
    }
  }
  for (const { id, name, asking } of hostsHere(room) ? room.former : []) {
    const news = asking && !before.former.some((other) => other.id === id && other.asking);
    // In a game the frame asks the host.
    if (news && room.phase !== "playing") tell(say.wantsBack({ name: isolate(name) }), "hand");
  }
}

function tellDepartures(before: RoomView, room: RoomView): void {
  const say = words().room;
  for (const { id, name } of room.phase === "playing" ? before.players : []) {
    const gone = !room.players.some((player) => player.id === id);
    const seated = room.seats.some((player) => player.id === id);
    if (gone && seated && (room.yours.length > 0 || before.yours.length === 0))
      tell(say.isOut({ name: isolate(name) }), "leave", { quiet: true });
  }
  const asked = before.former.filter(({ yours, asking }) => yours && asking);
  if (room.former.some(({ id, asking }) => !asking && asked.some((was) => was.id === id))) {
    tell(say.notNow, "hourglass");
  }
}

function tellDevices(before: RoomView, room: RoomView): void {
  const say = words().room;
  for (const player of room.players) {
    const was = before.players.find(({ id }) => id === player.id);
    const name = isolate(player.name);
    if (isMine(before, player) && !isMine(room, player)) tell(say.moved({ name }), "phone");
    // Only a race needs a quick connection, and only races have handicaps.
    if (room.handicap && player.connection === "poor" && was?.connection !== "poor") {
      tell(isMine(room, player) ? say.yourLineSlow : say.lineSlow({ name }), "warning");
    }
  }
}

function tellCrown(before: RoomView, room: RoomView): void {
  const host = room.players.find(({ id }) => id === room.host);
  const passed = host && before.host !== null && before.host !== host.id;
  if (!passed || (hostsHere(before) && hostsHere(room))) return;
  const text = hostsHere(room)
    ? words().room.youHost
    : words().room.newHost({ name: isolate(host.name) });
  tell(text, "crown", { quiet: room.phase === "playing" || !hostsHere(room) });
}

function tellSittingOut(before: RoomView, room: RoomView): void {
  const seats = room.seats.map(({ id }) => id);
  const out = playersWithout(room, seats);
  if (room.games > before.games && room.phase === "playing" && out.length > 0)
    tell(words().room.sittingOut(aboutAll(out)), "eye", { quiet: true });
}

function tellPlayedFor(room: RoomView): void {
  if (room.played_for_you) tell(words().room.playedFor, "clock");
}

/** One notice shows at a time, so the weightiest is last. */
const TELLERS = [tellArrivals, tellDepartures, tellDevices, tellCrown, tellSittingOut];

/** There a notice lies over the edge of the table, so it waits for the end of a race. */
const sideways = mediaSignal("(orientation: landscape)");

export function useRoomNews(room: RoomView | undefined, racing: boolean): void {
  const waits = racing && sideways.value;
  const last = useRef(room);
  useEffect(() => {
    if (waits) return hush();
    const before = last.current;
    const sameTable = before?.in_class?.table === room?.in_class?.table;
    if (before && room && before !== room && sameTable)
      for (const teller of TELLERS) teller(before, room);
    if (room && before !== room) tellPlayedFor(room);
    last.current = room;
  }, [room, waits]);
}
