import { words } from "../../platform/language/words";
import { choosesHere, type Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { botLevel } from "./Level";

/** Only while a seat is free. */
export function AddBot({ connection, room }: Place) {
  if (!choosesHere(room) || room.next_seats.length >= room.table_size[1]) return null;
  const add = () => connection.ask({ t: "add-bot", level: botLevel() });
  return (
    <Button paint="sea" icon="robot" onClick={add}>
      {words().players.addBot}
    </Button>
  );
}
