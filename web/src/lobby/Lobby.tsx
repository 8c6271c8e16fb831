import { useState } from "preact/hooks";
import { InvitePanel } from "../invite/Invite";
import { Players } from "../players/Players";
import { words as playerWords } from "../players/words";
import { LastGame } from "../replay/Entrances";
import { hostsHere, type Place } from "../room/place";
import { words as roomWords } from "../room/words";
import { isNew } from "../solo/met";
import { Solo } from "../solo/Solo";
import { words as soloWords } from "../solo/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Prompt } from "../ui/Prompt";
import "./Lobby.css";
import { GameChoice, GameRules } from "./SetupForm";
import { awaited, hasEnough } from "./status";
import { setupOf, TableRules } from "./TableRules";
import { Unlock } from "./Unlock";
import { words } from "./words";

function StartBar({ connection, room }: Place) {
  const say = words();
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
  const learn = soloWords();
  const leave = () => setSolo(null);
  if (solo) return <Solo key={game} kind={solo} game={game} onDone={leave} onBack={leave} />;
  const foot = (
    <div class="lobby-start">
      <StartBar {...place} />
    </div>
  );
  return (
    <Page title={roomWords().room(room.code)} class="lobby" foot={foot}>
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
              {playerWords().players}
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
            {words().rules}
          </h2>
          <GameRules {...setupOf(place)} />
          <TableRules {...place} />
        </section>
      </div>
    </Page>
  );
}
