// What the host, or the big screen that opened the room, chooses and starts.

import { useState } from "preact/hooks";
import { lid } from "../../games/catalogue";
import type { RoomView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { choosesHere, type Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { More } from "./More";
import { PresetChoice } from "./PresetChoice";
import { GameChoice } from "./SetupForm";
import { awaited, hasEnough } from "./status";
import { setupOf } from "./TableRules";

/** The room learns of "All three" only when it starts, so until then this device holds it. */
export function useTour({ tour, setup }: RoomView) {
  const next = tour?.games[tour.played];
  const [wish, choose] = useState<boolean>();
  return { chosen: wish ?? next !== undefined, choose, first: next ?? setup.game };
}

type Props = Place & { tour: ReturnType<typeof useTour> };

export function Choices({ tour, ...place }: Props) {
  const { connection, room } = place;
  const form = setupOf(place);
  const wishes = connection.pending("configure");
  const say = words().lobby;
  const hint = tour.chosen ? say.tourBegins({ title: lid(tour.first).title }) : undefined;
  return (
    <>
      <GameChoice
        {...form}
        wishedGame={wishes.flatMap(({ game }) => game ?? []).at(-1)}
        tour={tour}
        hint={form.editable ? hint : say.hostChooses}
      />
      <PresetChoice
        value={form.setup.preset}
        customised={room.customised && !wishes.at(-1)?.preset}
        disabled={!form.editable}
        onChange={(preset) => form.change({ preset })}
      />
    </>
  );
}

export function StartBar({ tour, ...place }: Props) {
  const { connection, room } = place;
  const say = words().lobby;
  const start = () => connection.ask({ t: "start", tour: tour.chosen }, ["game-running"]);
  return (
    <div class="lobby-start">
      <More {...place} />
      {!choosesHere(room) ? (
        <Prompt icon="hourglass" text={awaited(room)} />
      ) : hasEnough(room) ? (
        <Button big paint="leaf" icon="play" onClick={start}>
          {say.start}
        </Button>
      ) : (
        <Prompt icon="people" text={room.players.length ? say.needMore : say.needPlayers} />
      )}
    </div>
  );
}
