import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { language, words } from "../../../platform/language/words";
import { Button } from "../../../ui/Button";
import { useKept } from "../../kept";
import { Picture } from "../art/Picture";
import { Looks } from "../houses/look";
import { Agreed } from "../names/naming";
import { understand } from "../names/understand";
import { loadEveryWordList } from "../names/vocabulary";
import type { Thing } from "../pieces";

const MAX_TYPED_LETTERS = 80;
/** Safari ends a composition before the Enter that ends it, which then has only this code. */
const COMPOSING_KEY_CODE = 229;

/** An Enter that only confirms a word in an input method must not send the form. */
export function keepComposing(event: KeyboardEvent): void {
  const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  if (composing && event.key === "Enter") event.preventDefault();
}

interface Props {
  /** What is typed outlives a pause, but not its turn. */
  turn: number;
  /** The last name still awaits its verdict. */
  sending: boolean;
  /** With null for a word that is not understood. */
  onName: (thing: Thing | null) => void;
}

/** The family types a name. Beside it stands the picture of what was understood, stolen or not. */
export function RecallBox({ turn, sending, onName }: Props) {
  const say = words().thieves;
  const agreed = useContext(Agreed);
  const look = useContext(Looks);
  const [text, setText] = useKept(`typed ${turn}`, "");
  const [unknown, setUnknown] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const hasOwnNames = Object.keys(agreed).length > 0;
  useEffect(() => void (hasOwnNames && loadEveryWordList()), [hasOwnNames]);
  const read = (typed: string) =>
    look ? look.understand(typed, agreed) : understand(typed, language.value, agreed);
  const meant = read(text);

  function submit(event: Event) {
    event.preventDefault();
    const typed = input.current?.value.trim();
    if (!typed || sending) return input.current?.focus();
    const thing = read(typed);
    setUnknown(thing ? null : text);
    if (thing) setText("");
    else input.current?.select();
    onName(thing);
  }

  return (
    <form class="th-recall" onSubmit={submit}>
      {meant && (
        <span class="th-loot" data-meant={meant}>
          <Picture thing={meant} />
        </span>
      )}
      {/* A phone's keyboard can push the prompt out of sight. */}
      {unknown === text && (
        <span class="th-loot" aria-hidden="true">
          ?
        </span>
      )}
      <input
        ref={input}
        class="field"
        lang={look?.language}
        dir={look?.lesson?.direction}
        aria-label={say.whatsGone}
        placeholder={say.whatsGone}
        aria-invalid={unknown === text}
        value={text}
        maxLength={MAX_TYPED_LETTERS}
        autocomplete="off"
        enterkeyhint="send"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={keepComposing}
      />
      <Button type="submit" paint="leaf" icon="check" label={say.accuse} data-do="name" />
    </form>
  );
}
