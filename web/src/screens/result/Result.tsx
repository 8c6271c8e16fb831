import { useEffect } from "preact/hooks";
import { lid } from "../../games/catalogue";
import { GAMES } from "../../session/gameIds";
import { Lid } from "../../games/Lid";
import { gameIfLoaded } from "../../games/modules";
import type { RoomView } from "../../generated/wire";
import { InviteCorner } from "../invite/Invite";
import { listOf } from "../../platform/language/format";
import { isolate, words } from "../../platform/language/words";
import { WatchOrSave } from "../replay/Entrances";
import { JoinIn } from "../players/JoinIn";
import { aboutAll, playersWithout, seatsHere, type Place } from "../../session/place";
import { sounds } from "../../platform/senses/sound";
import { prompt } from "../../platform/senses/speech";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Page } from "../page/Page";
import { Confetti } from "./Confetti";
import { Podium } from "./Podium";
import "./Result.css";

function verdict(room: RoomView, winners: number[]): string {
  const say = words().result;
  const here = seatsHere(room);
  const names = winners.map((seat) => isolate(room.seats[seat]?.name ?? ""));
  if (winners.length > 1) return say.share({ names: listOf(names), count: names.length });
  return here.length === 1 && here[0] === winners[0]
    ? say.youWin
    : say.wins({ name: names.join() });
}

function WhatNext({ connection, room }: Place) {
  const say = words().result;
  // Two players often tap at once, and both get what they wanted: a game.
  const start = (game?: string) => connection.ask({ t: "start", game }, ["game-running"]);
  return (
    <>
      <Button big paint="leaf" icon="again" onClick={() => start()}>
        {say.again}
      </Button>
      <div class="result-games">
        {GAMES.filter((game) => game !== room.setup.game).map((game) => (
          <Button
            key={game}
            paint={lid(game).paint}
            aria-label={say.play({ title: lid(game).title })}
            onClick={() => start(game)}
          >
            <Lid game={game} />
            {lid(game).title}
          </Button>
        ))}
      </div>
    </>
  );
}

function Celebration({ text }: { text: string }) {
  useEffect(() => {
    sounds.fanfare();
    prompt(text);
  }, []);
  return <Confetti />;
}

export function Result(place: Place) {
  const { connection, room } = place;
  const say = words().result;
  const view = connection.state.value.play?.view;
  if (!view) return <Loading />;
  const title = verdict(room, view.winners);
  const Outcome = gameIfLoaded(room.setup.game)?.Outcome;
  const plays = room.yours.length > 0;
  const sittingOut = playersWithout(room, room.next_seats);
  // If somebody has begun a rematch meanwhile, the rematch is what shows.
  const change = () => connection.ask({ t: "stop", games: room.games }, ["host-only", "too-late"]);
  return (
    <Page title={title} class="result">
      <Celebration text={title} />
      <div class="result-halves" data-stage="over" data-guard="long">
        <div class="stack result-scores">
          <Podium players={room.seats} scores={view.scores} winners={view.winners} />
          {Outcome && <Outcome view={view} players={room.seats} />}
        </div>
        <div class="stack">
          {sittingOut.length > 0 && (
            <p class="result-out">
              <Icon name="eye" />
              {words().room.sittingOutNext(aboutAll(sittingOut))}
            </p>
          )}
          {plays ? (
            <WhatNext {...place} />
          ) : (
            <>
              <p class="result-note">{say.phonesChoose}</p>
              {!room.locked && <InviteCorner code={room.code} />}
            </>
          )}
          <div class="row result-more">
            {plays ? (
              <Button icon="people" onClick={change}>
                {say.change}
              </Button>
            ) : (
              <JoinIn room={room} />
            )}
            <WatchOrSave room={room} />
          </div>
        </div>
      </div>
    </Page>
  );
}
