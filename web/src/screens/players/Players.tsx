import { useState } from "preact/hooks";
import { words } from "../../platform/language/words";
import { NameForm } from "./NameForm";
import { hostsHere, isMine, type Place } from "../../session/place";
import { nextSharer } from "../../session/profile";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LittleBadge } from "../../ui/LittleBadge";
import { Sheet } from "../../ui/Sheet";
import { Former } from "./Former";
import { AddBot } from "./AddBot";
import { LittleStar } from "./Little";
import { PlayerSheet } from "./PlayerSheet";
import "./Players.css";
import { Tags } from "./Tags";
import { Token } from "./Token";
import { Trophies } from "./Trophies";

/** Everybody in the room, in seat order. `adding` begins with the form for one more player here. */
export function Players({ adding = false, ...place }: Place & { adding?: boolean }) {
  const { connection, room } = place;
  const say = words().players;
  const [open, setOpen] = useState<number | "new" | null>(adding ? "new" : null);
  const close = () => setOpen(null);
  const chosen = room.players.find(({ id }) => id === open);
  const joining = connection.pending("join").length > 0;
  return (
    <>
      <ol class="players">
        {room.players.map((player) => (
          <li key={player.id} data-mine={isMine(room, player) || undefined}>
            <button
              type="button"
              class="players-open"
              data-meaning={player.id}
              aria-haspopup="dialog"
              onClick={() => setOpen(player.id)}
            >
              <Token player={player} crowned={room.host === player.id} />
              <span class="players-words">
                <bdi class="player-name">{player.name}</bdi> <Tags room={room} player={player} />
                <Trophies player={player} />{" "}
              </span>
              <Icon name={isMine(room, player) || hostsHere(room) ? "pencil" : "right"} />
            </button>
            <LittleStar {...place} player={player} />
          </li>
        ))}
      </ol>
      <p class="hint players-little">
        <LittleBadge />
        {say.tapStar}
      </p>
      <Former {...place} />
      <div class="row players-add">
        <AddBot {...place} />
        <Button icon="plus" waiting={joining} onClick={() => joining || setOpen("new")}>
          {say.addHere}
        </Button>
      </div>
      {chosen && <PlayerSheet {...place} player={chosen} onClose={close} />}
      {open === "new" && (
        <Sheet title={say.addHere} onClose={close}>
          <NameForm
            first={nextSharer(room.players)}
            others={room.players}
            button={say.add}
            send={(who, quiet) => connection.ask({ t: "join", ...who }, quiet)}
            onDone={close}
          />
        </Sheet>
      )}
    </>
  );
}
