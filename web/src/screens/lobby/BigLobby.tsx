import { lid } from "../../games/catalogue";
import { Lid } from "../../games/Lid";
import type { RoomView } from "../../generated/wire";
import { Logo } from "../../ui/Logo";
import { typedAddress, useInvitation } from "../invite/invitation";
import { Code, Qr } from "../invite/Qr";
import { words } from "../../platform/language/words";
import { Tags } from "../players/Tags";
import { Token } from "../players/Token";
import { JoinIn } from "../players/JoinIn";
import { Icon } from "../../ui/Icon";
import { Page } from "../page/Page";
import { Prompt } from "../../ui/Prompt";
import "./BigLobby.css";
import { LockedPanel } from "./LockedPanel";
import { awaited, hasEnough } from "./status";

/** The lobby on a shared screen, to be read from a sofa. */
export function BigLobby({ room }: { room: RoomView }) {
  const invitation = useInvitation({ at: "room", code: room.code });
  const { title, blurb } = lid(room.setup.game);
  const freeSeats = room.locked ? 0 : room.table_size[1] - room.next_seats.length;
  const alone = room.players.length > 0 && !hasEnough(room);
  return (
    <Page title={words().room.room({ code: room.code })} picture={<Logo />} class="big-lobby">
      <div class="big-lobby-halves">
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
        <section class="big-lobby-game">
          <div class="big-lobby-lid">
            <Lid key={room.setup.game} game={room.setup.game} />
            <div>
              <h2>{title}</h2>
              <p>{blurb}</p>
            </div>
          </div>
          <ol
            class="big-lobby-seats"
            aria-label={words().players.players}
            data-many={room.players.length > 5 || undefined}
          >
            {room.players.map((player) => (
              <li key={player.id}>
                <Token player={player} crowned={room.host === player.id} />
                <bdi class="player-name">{player.name}</bdi>
                <Tags room={room} player={player} />
              </li>
            ))}
            {[...Array(freeSeats).keys()].map((seat) => (
              <li key={`free ${seat}`}>
                <span class="big-lobby-free">
                  <Icon name="phone" />
                </span>
                <span class="hint">{words().lobby.freeSeat}</span>
              </li>
            ))}
          </ol>
          <div class="row">
            <Prompt icon="phone" text={alone ? words().lobby.needMore : awaited(room)} />
            <JoinIn room={room} />
          </div>
        </section>
      </div>
    </Page>
  );
}
