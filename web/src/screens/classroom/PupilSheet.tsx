import { useState } from "preact/hooks";
import type { PupilView } from "../../generated/wire";
import { isolate, words } from "../../platform/language/words";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { SureButton } from "../../ui/SureButton";
import { LittleToggle } from "../players/Little";
import { NameForm } from "../players/NameForm";
import { pupilsAt, type Desk } from "./desk";

type Props = Desk & { pupil: PupilView; onClose: () => void };

function Moves({ connection, overview, pupil, onClose }: Props) {
  const say = words().classroom;
  const used = overview.tables.map(({ number }) => number);
  const roomy = used.filter(
    (n) => n !== pupil.table && pupilsAt(overview, n).length < overview.seats,
  );
  let fresh = 1;
  while (used.includes(fresh)) fresh += 1;
  const move = async (table: number) =>
    (await connection.ask({ t: "seat", player: pupil.id, table })).refused || onClose();
  return (
    <div class="row" role="group" aria-label={say.moveTo}>
      <strong>{say.moveTo}</strong>
      {roomy.map((number) => (
        <Button key={number} onClick={() => move(number)}>
          {say.table({ number })}
        </Button>
      ))}
      <Button icon="plus" onClick={() => move(fresh)}>
        {say.newTable}
      </Button>
    </div>
  );
}

/** All that a teacher may do about one pupil. */
export function PupilSheet(props: Props) {
  const { connection, overview, pupil, onClose } = props;
  const say = words().players;
  const [renaming, setRenaming] = useState(false);
  const player = pupil.id;
  const ask = async (t: "remove" | "bring-back") =>
    (await connection.ask({ t, player })).refused || onClose();
  return (
    <Sheet title={isolate(pupil.name)} onClose={onClose}>
      {renaming ? (
        <NameForm
          markless
          nameless={overview.rules.animal_names !== null}
          first={pupil}
          others={pupilsAt(overview, pupil.table).filter((other) => other !== pupil)}
          button={say.save}
          send={({ name, avatar }, quiet) =>
            connection.ask({ t: "rename", player, name, avatar }, quiet)
          }
          onDone={onClose}
        />
      ) : (
        <>
          <LittleToggle
            checked={pupil.little}
            onChange={(little) => connection.ask({ t: "set-little", player, little })}
          />
          <Button icon="pencil" onClick={() => setRenaming(true)}>
            {say.rename}
          </Button>
          {pupil.removed ? (
            <Button paint="leaf" icon="hand" onClick={() => ask("bring-back")}>
              {words().classroom.letBack}
            </Button>
          ) : (
            <>
              <Moves {...props} />
              <SureButton icon="leave" text={say.remove} onSure={() => ask("remove")} />
            </>
          )}
        </>
      )}
    </Sheet>
  );
}
