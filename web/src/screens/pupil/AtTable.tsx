// A table of a class, between its games.

import { useState } from "preact/hooks";
import { lid } from "../../games/catalogue";
import { Lid } from "../../games/Lid";
import { isolate, words } from "../../platform/language/words";
import { isMine, type Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { Messenger } from "../../ui/Messenger";
import { Prompt } from "../../ui/Prompt";
import { Sheet } from "../../ui/Sheet";
import { SureButton } from "../../ui/SureButton";
import { Title } from "../../ui/Title";
import { Page } from "../page/Page";
import { Token } from "../players/Token";
import { Solo } from "../solo/Solo";
import "./AtTable.css";
import { ClassDoor, PupilForm } from "./ClassDoor";

function Waiting(place: Place) {
  const { connection, room } = place;
  const say = words().classroom;
  const { game } = room.setup;
  const [doing, setDoing] = useState<"learn" | "practice" | "add" | null>(null);
  const done = () => setDoing(null);
  if (doing === "learn" || doing === "practice") {
    return <Solo key={game} kind={doing} game={game} onDone={done} onBack={done} />;
  }
  const number = room.in_class?.table ?? 0;
  const own = room.players.filter((player) => isMine(room, player));
  return (
    <Page title={number ? say.table({ number }) : say.title} class="at-table">
      <ul class="panel at-table-seats" aria-label={words().players.players}>
        {room.players.map((player) => (
          <li key={player.id} data-mine={isMine(room, player) || undefined}>
            <Token player={player} />
            <bdi class="player-name">{player.name}</bdi>
          </li>
        ))}
      </ul>
      <div class="at-table-game">
        <Lid key={game} game={game} />
        <h2>{lid(game).title}</h2>
      </div>
      <Prompt icon="school" text={say.teacherStarts} />
      {own.length > 0 && (
        <>
          <div class="row">
            <Button paint="sun" icon="help" onClick={() => setDoing("learn")}>
              {words().solo.learn}
            </Button>
            <Button icon="target" onClick={() => setDoing("practice")}>
              {words().solo.practice}
            </Button>
          </div>
          <div class="row at-table-more">
            <Button icon="plus" onClick={() => setDoing("add")}>
              {words().players.addHere}
            </Button>
            {own.map(({ id, name }) => (
              <SureButton
                key={id}
                icon="leave"
                text={say.notMe({ name: isolate(name) })}
                onSure={() => connection.ask({ t: "remove", player: id })}
              />
            ))}
          </div>
        </>
      )}
      {doing === "add" && (
        <Sheet title={words().players.addHere} onClose={done}>
          <PupilForm {...place} onDone={done} />
        </Sheet>
      )}
    </Page>
  );
}

/** All that a device of a class shows but a game and its result. */
export function AtTable({ watching, ...place }: Place & { watching: boolean }) {
  const { room } = place;
  if (!watching && room.yours.length === 0) return <ClassDoor {...place} />;
  if (watching || !room.in_class?.paused) return <Waiting {...place} />;
  return (
    <main class="trouble trouble-screen cloth">
      <Title class="sr-only" text={words().classroom.title} />
      <Messenger icon="eye" />
      <Prompt text={words().classroom.eyesOnTeacher} />
    </main>
  );
}
