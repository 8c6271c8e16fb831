import { words } from "../../platform/language/words";
import type { Place } from "../../session/place";
import { Page } from "../page/Page";
import { Messenger } from "../../ui/Messenger";
import { Prompt } from "../../ui/Prompt";
import { NameForm } from "../players/NameForm";
import { newProfile } from "../../session/profile";

/** A school's tablet has a new pupil every hour, so the form neither reads nor keeps a profile. */
export const PupilForm = ({ connection, room, onDone }: Place & { onDone?: () => void }) => (
  <NameForm
    markless
    nameless={room.in_class?.animal_names}
    first={newProfile(room.players)}
    others={room.players}
    button={words().room.join}
    send={({ name, avatar }, quiet) => connection.ask({ t: "join", name, avatar }, quiet)}
    onDone={() => onDone?.()}
  />
);

export function ClassDoor(place: Place) {
  return (
    <Page title={words().room.whoAreYou} class="door">
      {place.room.in_class?.out ? (
        <div class="trouble">
          <Messenger icon="school" />
          <Prompt text={words().classroom.askTeacher} />
        </div>
      ) : (
        <div class="panel">
          <PupilForm {...place} />
        </div>
      )}
    </Page>
  );
}
