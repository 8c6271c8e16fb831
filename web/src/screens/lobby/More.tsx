import { useState } from "preact/hooks";
import { words } from "../../platform/language/words";
import { choosesHere, type Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { SureButton } from "../../ui/SureButton";
import { winsOf } from "../players/Trophies";
import { GameRules } from "./SetupForm";
import { setupOf, TableRules } from "./TableRules";

/** The switches that a preset sets, and what else is seldom wanted. */
export function More(place: Place) {
  const { connection, room } = place;
  const say = words().lobby;
  const [open, setOpen] = useState(false);
  const form = setupOf(place);
  const { preset } = room.setup;
  return (
    <>
      <Button class="lobby-more" icon="more" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {say.more}
      </Button>
      {open && (
        <Sheet title={say.rules} onClose={() => setOpen(false)}>
          {!form.editable && <p class="hint">{say.hostChooses}</p>}
          {choosesHere(room) && room.players.some(winsOf) && (
            <SureButton
              icon="trophy"
              text={say.newEvening}
              question={say.clearTrophies}
              onSure={() => connection.ask({ t: "new-evening" })}
            />
          )}
          <GameRules {...form} />
          <TableRules {...place} />
          {form.editable && room.customised && (
            <Button icon="again" onClick={() => form.change({ preset })}>
              {say.backTo({ preset: say[preset] })}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}
