import type { FormerPlayer } from "../../generated/wire";
import { isolate, words } from "../../platform/language/words";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import type { Place } from "../../session/place";

/** The way back for a player of this device who left a game, or whom the host removed. */
export function Comeback({ connection, player }: Place & { player: FormerPlayer }) {
  const say = words().room;
  return (
    <section class="panel stack door-comeback">
      <div class="door-sign">
        <Avatar avatar={player.avatar} />
        <div>
          <h2>
            <bdi>{player.name}</bdi>
          </h2>
          <p class="hint">{say.seatKept}</p>
        </div>
      </div>
      {player.asking ? (
        <Prompt icon="hourglass" text={say.asked} />
      ) : (
        <Button
          big
          paint="leaf"
          icon={player.removed ? "hand" : "play"}
          onClick={() => connection.ask({ t: "bring-back", player: player.id })}
        >
          {player.removed ? say.askBack : say.comeBack({ name: isolate(player.name) })}
        </Button>
      )}
    </section>
  );
}
