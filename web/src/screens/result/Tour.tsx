// "Play all three": how far the table has come, and who leads.

import { lid } from "../../games/catalogue";
import { Lid } from "../../games/Lid";
import type { RoomView, Tour } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";

export function standingsOf(room: RoomView, { stars }: Tour) {
  const players = room.players.filter(({ id }) => id in stars);
  const scores = players.map(({ id }) => stars[id] ?? 0);
  const most = Math.max(...scores);
  return { players, scores, winners: scores.flatMap((n, place) => (n === most ? [place] : [])) };
}

export function TourSoFar({ room, tour }: { room: RoomView; tour: Tour }) {
  const say = words().result;
  const { players, scores } = standingsOf(room, tour);
  return (
    <section class="tour" aria-label={say.tourSoFar({ at: tour.played, all: tour.games.length })}>
      <ol class="tour-games">
        {tour.games.map((game, leg) => (
          <li key={game} aria-current={leg === tour.played ? "step" : undefined}>
            <Lid game={game} />
            {leg < tour.played && <Icon name="check" />}
            <span class="sr-only">{lid(game).title}</span>
          </li>
        ))}
      </ol>
      <ul class="tour-stars">
        {players.map(({ id, name, avatar }, place) => (
          <li key={id}>
            <Avatar avatar={avatar} />
            <span aria-hidden="true">{scores[place]}</span>
            <Icon name="star" />
            <span class="sr-only">
              <bdi>{name}</bdi>: {say.stars({ count: scores[place] ?? 0 })}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
