import { lid } from "../../games/catalogue";
import { Lid } from "../../games/Lid";
import { words } from "../../platform/language/words";
import { GAMES } from "../../session/gameIds";
import type { Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { TourSoFar } from "./Tour";

export function WhatNext({ connection, room }: Place) {
  const say = words().result;
  const next = room.tour?.games[room.tour.played];
  // Two players often tap at once, and both get what they wanted: a game.
  const start = (how: { game?: string; tour?: boolean }) =>
    connection.ask({ t: "start", ...how }, ["game-running"]);
  if (room.tour && next) {
    return (
      <>
        <TourSoFar room={room} tour={room.tour} />
        <Button big paint="leaf" icon="play" onClick={() => start({ tour: true })}>
          {say.play({ title: lid(next).title })}
        </Button>
      </>
    );
  }
  return (
    <>
      <Button big paint="leaf" icon="again" onClick={() => start({ tour: room.tour !== null })}>
        {say.again}
      </Button>
      <div class="result-games">
        {GAMES.filter((game) => room.tour || game !== room.setup.game).map((game) => (
          <Button
            key={game}
            paint={lid(game).paint}
            aria-label={say.play({ title: lid(game).title })}
            onClick={() => start({ game })}
          >
            <Lid game={game} />
            {lid(game).title}
          </Button>
        ))}
      </div>
    </>
  );
}
