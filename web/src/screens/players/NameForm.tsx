import { useId, useState } from "preact/hooks";
import {
  AVATARS,
  MAX_NAME_LETTERS,
  type Answer,
  type PlayerView,
  type Reason,
} from "../../generated/wire";
import { words } from "../../platform/language/words";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { LittleToggle } from "./Little";
import "./NameForm.css";
import { animalName, nameOrAnimal, wasLittle, type Profile } from "../../session/profile";
import { refusalText } from "../../session/refusalText";

/** Far beyond any name that the room takes, and far within a frame: the room gives the reason. */
const MOST_SENT_CHARS = MAX_NAME_LETTERS * 20;
/** These are told under the field. */
const NAME_REFUSALS: Reason[] = ["name-empty", "name-too-long"];

interface Props {
  first: Profile;
  /** Their animals are taken. */
  others: Pick<PlayerView, "avatar">[];
  button: string;
  /** Whether they are little is decided elsewhere. */
  markless?: boolean;
  /** Only an animal is chosen, whose name is theirs. */
  nameless?: boolean;
  send: (who: Profile, quiet: Reason[]) => Promise<Answer>;
  onDone: (profile: Profile) => void;
}

export function NameForm({ first, others, button, markless, nameless, send, onDone }: Props) {
  const say = words().room;
  const id = useId();
  const [profile, setProfile] = useState(first);
  const [refusal, setRefusal] = useState<Reason | null>(null);
  const [sending, setSending] = useState(false);
  const free = (avatar: number) => !others.some((player) => player.avatar === avatar);
  const animals = [...Array(AVATARS).keys()];
  const offered = animals.some(free) ? animals.filter(free) : animals;
  // Somebody may take the chosen animal while this form is open.
  const avatar = offered.includes(profile.avatar) ? profile.avatar : (offered[0] ?? 0);
  const [marked, setMarked] = useState<boolean>();
  // A mark goes with its player's name, so that it is not handed on with the device.
  const remembered = wasLittle(profile.name) ?? (first.name === "" && first.little);
  const little = markless ? first.little : (marked ?? remembered);

  async function submit(event: Event) {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    const name = [...profile.name.trim()].slice(0, MOST_SENT_CHARS).join("");
    const chosen = { name, avatar, little };
    const { refused } = await send({ ...chosen, name: nameOrAnimal(chosen) }, NAME_REFUSALS);
    setSending(false);
    setRefusal(refused && NAME_REFUSALS.includes(refused) ? refused : null);
    if (!refused) onDone(chosen);
  }

  return (
    <form class="stack name-form" onSubmit={submit}>
      <div class="name-form-name">
        <Avatar key={avatar} avatar={avatar} />
        {nameless ? (
          <h2>{animalName(avatar)}</h2>
        ) : (
          <label>
            <strong>{say.name}</strong>
            <input
              class="field"
              dir="auto"
              autocomplete="nickname"
              enterkeyhint="go"
              spellcheck={false}
              placeholder={animalName(avatar)}
              value={profile.name}
              aria-invalid={refusal !== null}
              aria-describedby={refusal ? id : undefined}
              onInput={({ currentTarget }) =>
                setProfile({ ...profile, avatar, name: currentTarget.value })
              }
            />
          </label>
        )}
      </div>
      {refusal && <Problem id={id} text={refusalText(refusal)} />}
      <Choice
        class="name-form-animals"
        label={say.animal}
        options={offered.map((value) => ({
          value,
          label: animalName(value),
          picture: <Avatar avatar={value} />,
          wordless: true,
        }))}
        value={avatar}
        onChange={(chosen) => setProfile({ ...profile, avatar: chosen })}
      />
      {!markless && <LittleToggle checked={little} onChange={setMarked} />}
      <Button big paint="leaf" icon="check" type="submit" waiting={sending}>
        {button}
      </Button>
    </form>
  );
}
