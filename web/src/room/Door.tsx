import { lid } from "../games/catalogue";
import { Lid } from "../games/Lid";
import { listOf } from "../language/format";
import { isolate } from "../language/words";
import { go } from "../route";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import "./Door.css";
import { NameForm } from "./NameForm";
import type { Place } from "./place";
import { keepProfile, ownProfile } from "./profile";
import { words } from "./words";

/** For a device that has no player in the room. */
export function Door({ connection, room }: Place) {
  const say = words();
  const names = room.players.map(({ name }) => isolate(name));
  return (
    <Page title={say.whoAreYou} class="door">
      <div class="door-sign">
        <Lid game={room.setup.game} />
        <div>
          <h2>{lid(room.setup.game).title}</h2>
          <p class="hint">
            {say.room(room.code)}
            {names.length > 0 && ` · ${listOf(names)}`}
          </p>
        </div>
      </div>
      {room.phase === "playing" && <p>{say.gameIsOn}</p>}
      <div class="panel">
        <NameForm
          first={ownProfile(room.players)}
          others={room.players}
          button={say.join}
          send={(who, quiet) => connection.ask({ t: "join", ...who }, quiet)}
          onDone={keepProfile}
        />
      </div>
      <Button icon="tv" onClick={() => go({ at: "table", code: room.code })}>
        {say.justWatch}
      </Button>
    </Page>
  );
}
