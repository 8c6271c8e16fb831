import { useContext, useEffect, useId, useState } from "preact/hooks";
import { NOTICE_FILE } from "virtual:thieves-pictures";
import { BOARDS, MAX_NAME_LETTERS, type Settings } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { speak } from "../../../platform/senses/speech";
import { withLanguages } from "../../../platform/senses/speechMarks";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { Badge, Picture } from "../art/Picture";
import "./Catalogue.css";
import { InHouse } from "../houses/InHouse";
import { hasUsualNames } from "../houses/look";
import { Agreed, useNaming, usualName } from "../names/naming";
import { tidyName } from "../names/spelling";
import { objectionTo, type Objection } from "../names/understand";
import { loadEveryWordList } from "../names/vocabulary";
import { thingsOf, type AgreedNames, type Thing } from "../pieces";
import { keepComposing } from "../play/RecallBox";

interface Props {
  /** Only the host has it. */
  onAgree?: (names: AgreedNames) => void;
  onClose: () => void;
}

function Renaming({ thing, onAgree, onClose }: Props & { thing: Thing }) {
  const say = words().thievesSetup;
  const agreed = useContext(Agreed);
  const naming = useNaming();
  const [text, setText] = useState(agreed[thing] ?? "");
  const [objection, setObjection] = useState<Objection | null>(null);
  const objectionId = useId();
  useEffect(() => void loadEveryWordList(), []);

  async function settle(name: string) {
    await loadEveryWordList();
    const found = name ? objectionTo(name, thing, agreed) : null;
    setObjection(found);
    if (found) return;
    const names = Object.entries({ ...agreed, [thing]: name }).filter(([, given]) => given);
    onAgree?.(Object.fromEntries(names));
    onClose();
  }

  function explain(objection: Objection): string {
    if (objection.why === "taken") return say.taken({ name: naming.name(objection.by) });
    return objection.why === "too-long"
      ? say["too-long"]({ most: MAX_NAME_LETTERS })
      : say["no-letters"];
  }

  return (
    <Sheet title={usualName(thing)} onClose={onClose}>
      <form
        class="th-renaming"
        onSubmit={(event) => {
          event.preventDefault();
          void settle(tidyName(text));
        }}
      >
        <Picture thing={thing} />
        <label>
          {say.ourName}
          <input
            class="field"
            dir="auto"
            autofocus
            autocomplete="off"
            placeholder={usualName(thing)}
            value={text}
            aria-invalid={objection !== null}
            aria-describedby={objectionId}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
            onKeyDown={keepComposing}
          />
        </label>
        <p id={objectionId} role="alert">
          {objection && explain(objection)}
        </p>
        <div>
          <Button icon="again" onClick={() => settle("")}>
            {say.usual}
          </Button>
          <Button type="submit" paint="leaf" icon="check">
            {say.save}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}

function Objects({ onPick }: { onPick?: (thing: Thing) => void }) {
  const say = words().thievesSetup;
  const agreed = useContext(Agreed);
  const naming = useNaming();
  return (
    <>
      {BOARDS.map((board) => (
        <section key={board} class="th-catalogue">
          <h3>
            <Badge board={board} />
            {withLanguages(naming.board(board))}
          </h3>
          {thingsOf(board).map((thing) => (
            <button
              key={thing}
              type="button"
              data-agreed={thing in agreed || undefined}
              onClick={() => {
                speak(naming.name(thing));
                onPick?.(thing);
              }}
            >
              <Picture thing={thing} />
              <span>{withLanguages(naming.name(thing))}</span>
            </button>
          ))}
        </section>
      ))}
      <a class="hint th-credit" href={NOTICE_FILE} target="_blank">
        {say.credit}
      </a>
    </>
  );
}

/** All the objects, to look at before a game and to agree on names for. */
export function Catalogue({ settings, onAgree, onClose }: Props & { settings: Settings }) {
  const say = words().thievesSetup;
  const [renaming, setRenaming] = useState<Thing | null>(null);
  return (
    <>
      <Sheet title={say.objects} onClose={onClose}>
        {hasUsualNames(settings.house) && (
          <p class="hint">{onAgree ? say.renameHint : say.listenHint}</p>
        )}
        <InHouse settings={settings}>
          <Objects onPick={onAgree && setRenaming} />
        </InHouse>
      </Sheet>
      {renaming && (
        <InHouse settings={settings}>
          <Renaming thing={renaming} onAgree={onAgree} onClose={() => setRenaming(null)} />
        </InHouse>
      )}
    </>
  );
}
