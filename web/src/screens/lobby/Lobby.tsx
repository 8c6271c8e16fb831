import { useState } from "preact/hooks";
import { InvitePanel } from "../invite/Invite";
import { words } from "../../platform/language/words";
import { Players } from "../players/Players";
import { LastGame } from "../replay/Entrances";
import { hostsHere, type Place } from "../../session/place";
import { isNew } from "../solo/met";
import { Solo } from "../solo/Solo";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page } from "../page/Page";
import { Prompt } from "../../ui/Prompt";
import "./Lobby.css";
import { GameChoice, GameRules } from "./SetupForm";
import { awaited, hasEnough } from "./status";
import { setupOf, TableRules } from "./TableRules";
import { Unlock } from "./Unlock";

function StartBar({ connection, room }: Place) {
  const say = words().lobby;
  if (!hostsHere(room)) return <Prompt icon="hourglass" text={awaited(room)} />;
  if (!hasEnough(room)) return <Prompt icon="people" text={say.needMore} />;
  const start = () => connection.ask({ t: "start" }, ["game-running"]);
  return (
    <Button big paint="leaf" icon="play" onClick={start}>
      {say.start}
    </Button>
  );
}

/** A tutorial that is opened here goes with the lobby, so that nobody misses the start. */
export function Lobby({ sharing, ...place }: Place & { sharing: boolean }) {
  const { room } = place;
  const { game } = room.setup;
  const [solo, setSolo] = useState<"learn" | "practice" | null>(null);
  const learn = words().solo;
  const leave = () => setSolo(null);
  if (solo) return <Solo key={game} kind={solo} game={game} onDone={leave} onBack={leave} />;
  const foot = (
    <div class="lobby-start">
      <StartBar {...place} />
    </div>
  );
  return (
    <Page title={words().room.room({ code: room.code })} class="lobby" foot={foot}>
      {isNew(game) && (
        <Button class="lobby-offer" paint="sun" icon="hand" onClick={() => setSolo("learn")}>
          {learn.newHere}
        </Button>
      )}
      <div class="lobby-columns">
        <div class="stack">
          {room.locked ? <Unlock {...place} /> : <InvitePanel code={room.code} />}
          <section class="panel stack">
            <h2 class="heading">
              <Icon name="people" />
              {words().players.players}
            </h2>
            <Players {...place} adding={sharing && room.players.length === 1} />
          </section>
          <section class="panel stack">
            <GameChoice {...setupOf(place)} />
            <div class="row">
              <Button icon="help" onClick={() => setSolo("learn")}>
                {learn.learn}
              </Button>
              <Button icon="target" onClick={() => setSolo("practice")}>
                {learn.practice}
              </Button>
            </div>
          </section>
          {room.has_record && <LastGame room={room} />}
        </div>
        <section class="panel stack">
          <h2 class="heading">
            <Icon name="sliders" />
            {words().lobby.rules}
          </h2>
          <GameRules {...setupOf(place)} />
          <TableRules {...place} />
        </section>
      </div>
    </Page>
  );
}
