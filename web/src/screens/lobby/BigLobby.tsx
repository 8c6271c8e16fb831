import { lid } from "../../games/catalogue";
import { Lid } from "../../games/Lid";
import type { RoomView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import type { Place } from "../../session/place";
import { Logo } from "../../ui/Logo";
import { Prompt } from "../../ui/Prompt";
import { typedAddress, useInvitation } from "../invite/invitation";
import { Code, Qr } from "../invite/Qr";
import { Page } from "../page/Page";
import { AddBot } from "../players/AddBot";
import { JoinIn } from "../players/JoinIn";
import "./Lobby.css";
import "./BigLobby.css";
import { BigSeats } from "./BigSeats";
import { Choices, StartBar } from "./Choices";
import { LockedPanel } from "./LockedPanel";
import { PresetPicture } from "./PresetChoice";
import { awaited, hasEnough } from "./status";

function Chosen({ room: { setup } }: { room: RoomView }) {
  const { title, blurb } = lid(setup.game);
  return (
    <div class="big-lobby-lid">
      <Lid key={setup.game} game={setup.game} />
      <div>
        <h2>{title}</h2>
        <p>{blurb}</p>
        <p class="heading">
          <PresetPicture preset={setup.preset} />
          {words().lobby[setup.preset]}
        </p>
      </div>
    </div>
  );
}

/** The lobby on a shared screen, to be read from a sofa. One that opened the room also chooses. */
export function BigLobby(place: Place) {
  const { room } = place;
  const invitation = useInvitation({ at: "room", code: room.code });
  const alone = room.players.length > 0 && !hasEnough(room);
  return (
    <Page title={words().room.room({ code: room.code })} picture={<Logo />} class="big-lobby">
      <div class="big-lobby-halves">
        <div class="stack">
          {room.locked ? (
            <LockedPanel />
          ) : (
            <section class="panel invite-big">
              <h2>{words().invite.scanToJoin}</h2>
              <Qr invitation={invitation} />
              <p>{words().invite.orType({ address: typedAddress(invitation) })}</p>
              <Code code={room.code} />
            </section>
          )}
          <div class="row big-lobby-ways">
            <JoinIn room={room} />
            {room.presides && room.players.length > 0 && <AddBot {...place} />}
          </div>
        </div>
        <section class="big-lobby-game">
          {room.presides ? <Choices {...place} /> : <Chosen room={room} />}
          <BigSeats {...place} />
          {room.presides ? (
            <StartBar {...place} />
          ) : (
            <Prompt icon="phone" text={alone ? words().lobby.needMore : awaited(room)} />
          )}
        </section>
      </div>
    </Page>
  );
}
