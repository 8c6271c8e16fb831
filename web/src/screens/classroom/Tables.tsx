import { useState } from "preact/hooks";
import type { PupilView, TableView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { go } from "../../session/route";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { LittleBadge } from "../../ui/LittleBadge";
import { pupilsAt, type Desk } from "./desk";
import { PupilSheet } from "./PupilSheet";

function Pupil({ pupil, onOpen }: { pupil: PupilView; onOpen: () => void }) {
  const say = words().classroom;
  const away = pupil.table > 0 && pupil.connection === "away";
  const state = away ? "away" : pupil.stuck ? "stuck" : undefined;
  return (
    <li>
      <button
        type="button"
        class="class-pupil"
        data-meaning={pupil.id}
        data-state={state}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        <Avatar avatar={pupil.avatar} />
        <bdi class="player-name">{pupil.name}</bdi>
        {pupil.little && <LittleBadge />}
        {pupil.little && <span class="sr-only"> {words().players.little}</span>}
        {state && <Icon name={away ? "moon" : "hourglass"} />}
        {state && <span class="sr-only"> {say[state]}</span>}
        {pupil.score !== null && <strong aria-hidden="true">{pupil.score}</strong>}
        {pupil.score !== null && (
          <span class="sr-only"> {words().frame.points({ points: pupil.score })}</span>
        )}
      </button>
    </li>
  );
}

function Heading({ code, table }: { code: string; table: TableView }) {
  const say = words().classroom;
  const { number, phase, progress, robots } = table;
  const name = say.table({ number });
  return (
    <>
      <h2>
        <button
          type="button"
          class="class-watch"
          aria-label={`${say.watch}: ${name}`}
          onClick={() => go({ at: "table", code, table: number })}
        >
          <span>{name}</span>
          {robots > 0 && <Icon name="robot" />}
          <Icon name={phase === "over" ? "flag" : "eye"} />
        </button>
      </h2>
      {phase !== "lobby" && <progress max={100} value={progress} aria-label={name} />}
    </>
  );
}

/** Every table and pupil, and those who are out. */
export function Tables(desk: Desk) {
  const { room, overview } = desk;
  const [open, setOpen] = useState<number | null>(null);
  const chosen = overview.pupils.find(({ id }) => id === open);
  const list = (pupils: PupilView[]) => (
    <ul>
      {pupils.map((pupil) => (
        <Pupil key={pupil.id} pupil={pupil} onOpen={() => setOpen(pupil.id)} />
      ))}
    </ul>
  );
  const out = overview.pupils.filter(({ removed }) => removed);
  return (
    <div class="class-overview">
      {overview.tables.map((table) => (
        <section
          key={table.number}
          class="panel"
          data-table={table.number}
          data-phase={table.phase}
        >
          <Heading code={room.code} table={table} />
          {list(pupilsAt(overview, table.number))}
        </section>
      ))}
      {out.length > 0 && (
        // Folded, as a name may be why its pupil is out.
        <details class="panel" data-table="out">
          <summary>
            {words().classroom.out} ({out.length})
          </summary>
          {list(out)}
        </details>
      )}
      {chosen && <PupilSheet {...desk} pupil={chosen} onClose={() => setOpen(null)} />}
    </div>
  );
}
