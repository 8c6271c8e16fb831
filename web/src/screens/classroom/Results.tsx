// The end of a lesson. Only the best are named: the rest is in the teacher's file.

import { WithGame } from "../../games/WithGame";
import type { PupilView } from "../../generated/wire";
import { saveFile } from "../../platform/saveFile";
import { words } from "../../platform/language/words";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { toCsv } from "./csv";
import type { Desk } from "./desk";
import { NextClass } from "./NextClass";
import { podiumOf } from "./podium";

const COLUMNS = ["games", "wins", "stars", "points", "right", "tries"] as const;

function save(pupils: PupilView[], code: string): void {
  const say = words().classroom.columns;
  const rows = [...pupils]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ name, table, results }) => [name, table, ...COLUMNS.map((column) => results[column])]);
  const csv = toCsv(
    [[say.name, say.table, ...COLUMNS.map((c) => say[c])], ...rows],
    navigator.language,
  );
  const day = new Date().toLocaleDateString("sv");
  saveFile(new Blob([csv], { type: "text/csv" }), `lookalive-${code}-${day}.csv`);
}

function Missed({ room: { setup }, overview: { missed } }: Desk) {
  return (
    <WithGame game={setup.game}>
      {({ Missed: Words }) =>
        Words && (
          <>
            <h3>{words().classroom.missed}</h3>
            <Words missed={missed} settings={setup.settings} />
          </>
        )
      }
    </WithGame>
  );
}

export function ClassResults(desk: Desk) {
  const { connection, room, overview } = desk;
  const say = words().classroom;
  const played = overview.pupils.filter(({ results }) => results.games > 0);
  if (played.length === 0) return null;
  const points = played.reduce((sum, { results }) => sum + results.points, 0);
  return (
    <section class="panel stack class-results">
      <h2>{say.together({ points })}</h2>
      <ol class="class-podium">
        {podiumOf(played.filter(({ removed }) => !removed)).map((pupils, place) => (
          <li key={place} data-paint={["sun", "sea", "coral"][place]}>
            <ul>
              {pupils.map(({ id, name, avatar }) => (
                <li key={id}>
                  <Avatar avatar={avatar} />
                  <bdi class="player-name">{name}</bdi>
                </li>
              ))}
            </ul>
            <p>
              <Icon name="star" />
              {words().result.stars({ count: pupils[0]?.results.stars ?? 0 })}
            </p>
          </li>
        ))}
      </ol>
      {overview.missed.length > 0 && <Missed {...desk} />}
      <div class="row">
        <Button paint="sun" icon="download" onClick={() => save(overview.pupils, room.code)}>
          {say.saveResults}
        </Button>
        <NextClass onSure={() => connection.ask({ t: "next-class" })} />
      </div>
    </section>
  );
}
