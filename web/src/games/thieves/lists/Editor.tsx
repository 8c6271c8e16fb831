import { useMemo, useRef, useState } from "preact/hooks";
import { MAX_NAME_LETTERS } from "../../../generated/thieves";
import { listOf } from "../../../platform/language/format";
import { bestOf } from "../../../platform/language/tags";
import { isolate, language as pageLanguage, words } from "../../../platform/language/words";
import { Button } from "../../../ui/Button";
import { tell } from "../../../ui/Notices";
import { SureButton } from "../../../ui/SureButton";
import { Toggle } from "../../../ui/Toggle";
import { Drawing } from "../houses/Drawing";
import { tidyName } from "../names/spelling";
import { LISTED_LANGUAGES } from "../names/vocabulary";
import { LanguageField } from "../setup/LanguageField";
import type { Dictionary } from "./dictionary";
import {
  MOST_LETTERS,
  MOST_TITLE_LETTERS,
  openFile,
  saveList,
  type Fault,
  type List,
} from "./file";
import { parseList, textOf } from "./parse";
import { PicturePicker } from "./PicturePicker";
import { freeTitle, replaceList } from "./shelf";
import { MOST_WORDS, sift } from "./sift";

interface Props {
  dictionary: Dictionary;
  pictures: Record<string, string>;
  /** The lesson's, if one has been chosen. */
  language?: string;
  /** With no title, it is the room's and not yet kept here. */
  kept?: List;
  onPlay: (list: List) => void;
  onLeave: () => void;
}

interface Draft {
  title: string;
  pasted: string;
  /** Guessed from the words until it is chosen. Empty for none. */
  language?: string;
  pairs?: boolean;
  swapped?: boolean;
  /** By word, the pictures that were chosen for it. */
  chosen: Map<string, string | null>;
}

const draftOf = (list?: List): Draft => ({
  title: list?.title ?? "",
  pasted: textOf(list?.words ?? []),
  language: list?.language && bestOf(LISTED_LANGUAGES, [list.language]),
  swapped: list && false,
  chosen: new Map(list?.words.map(({ text, picture }) => [text, picture ?? null])),
});

const MOST_NAMED = 6;

const some = (texts: string[]) =>
  texts.length > MOST_NAMED
    ? `${texts.slice(0, MOST_NAMED).map(isolate).join(", ")}… (${texts.length})`
    : listOf(texts.map(isolate));

/** A list as it was pasted, and below it what the game would make of it. */
export function Editor({ dictionary, pictures, kept, onPlay, onLeave, ...props }: Props) {
  const say = words().thievesSetup;
  const [draft, setDraft] = useState(() => draftOf(kept));
  const [keptAs, setKeptAs] = useState(kept?.title || undefined);
  const [fault, setFault] = useState<Fault>();
  const [picking, setPicking] = useState<string>();
  const chooser = useRef<HTMLInputElement>(null);
  const edit = (part: Partial<Draft>) => (setFault(undefined), setDraft({ ...draft, ...part }));

  const read = useMemo(() => {
    const isKept = (cell: string) => draft.chosen.has(cell);
    const chosen = draft.language ?? props.language;
    const reading = { ...draft, ...dictionary, isKept, language: chosen };
    const { rows, ...parsed } = parseList(draft.pasted, reading);
    const sifted = sift(rows);
    const texts = sifted.words.map(({ text }) => text);
    const language =
      draft.language ??
      parsed.headedAs ??
      dictionary.languageOf(texts, { chosen, page: pageLanguage.peek() });
    return {
      ...parsed,
      ...sifted,
      language,
      words: dictionary.illustrate(sifted.words, language, draft.chosen),
    };
  }, [draft]);
  const language = read.language || pageLanguage.value;
  const usualTitle = read.words
    .slice(0, 3)
    .map(({ text }) => text)
    .join(", ")
    .slice(0, MOST_TITLE_LETTERS)
    .trim();

  function keep(): List {
    const list = {
      title: freeTitle(tidyName(draft.title) || tidyName(usualTitle), keptAs),
      language: read.language,
      words: read.words,
    };
    if (!replaceList(keptAs, list)) tell(say.notKept, "warning");
    setKeptAs(list.title);
    return list;
  }

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    const opened = file && (await openFile(file));
    input.value = "";
    if (!opened || typeof opened === "string") return setFault(opened);
    setFault(undefined);
    setKeptAs(undefined);
    setDraft("pasted" in opened ? { ...draftOf(), ...opened } : draftOf(opened));
  }

  /** The word that had the picture loses it. */
  function pick(text: string, picture: string | null) {
    const others = [...draft.chosen].filter(([, other]) => !other || other !== picture);
    edit({ chosen: new Map([...others, [text, picture]]) });
    setPicking(undefined);
  }

  const notes = [
    fault && say.faults[fault],
    read.heading && say.heading({ words: isolate(read.heading) }),
    read.doubled.length > 0 && say.doubled({ words: some([...new Set(read.doubled)]) }),
    read.tooLong.length > 0 && say.longWords({ most: MAX_NAME_LETTERS, words: some(read.tooLong) }),
    read.tooMany.length > 0 && say.longList({ most: MOST_WORDS, words: some(read.tooMany) }),
  ].filter(Boolean);
  const empty = read.words.length === 0;

  return (
    <div class="th-editor">
      <div class="th-field">
        <label>
          <strong>{say.paste}</strong>
          <span class="hint">{say.pasteHint}</span>
          <textarea
            class="field"
            dir="auto"
            rows={5}
            lang={language}
            autocapitalize="off"
            maxLength={MOST_LETTERS}
            value={draft.pasted}
            onInput={({ currentTarget }) => edit({ pasted: currentTarget.value })}
          />
        </label>
      </div>
      <div class="th-notes" role="status">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {read.pairs !== undefined && (
        <Toggle label={say.pairs} checked={read.pairs} onChange={(pairs) => edit({ pairs })} />
      )}
      {read.pairs && (
        <Toggle label={say.swap} checked={read.swapped} onChange={(swapped) => edit({ swapped })} />
      )}
      {!empty && (
        <>
          <p class="hint">{say.previewHint}</p>
          <div class="th-catalogue th-preview">
            {read.words.map(({ text, picture, meaning }) => (
              <button key={text} type="button" onClick={() => setPicking(text)}>
                <Drawing picture={pictures[picture ?? ""]} {...{ text, language }} />
                <bdi lang={language}>{text}</bdi>{" "}
                {meaning && (
                  <small>
                    <bdi>{meaning}</bdi>
                  </small>
                )}
              </button>
            ))}
          </div>
          <LanguageField
            optional
            value={read.language}
            onChange={(language) => edit({ language })}
          />
          <div class="th-field">
            <label>
              <strong>{say.listTitle}</strong>
              <input
                class="field"
                dir="auto"
                autocomplete="off"
                maxLength={MOST_TITLE_LETTERS}
                placeholder={usualTitle}
                value={draft.title}
                onInput={({ currentTarget }) => edit({ title: currentTarget.value })}
              />
            </label>
          </div>
        </>
      )}
      <div class="th-list-actions">
        <Button icon="up" onClick={() => chooser.current?.click()}>
          {say.openFile}
        </Button>
        <input
          ref={chooser}
          type="file"
          hidden
          accept=".json,.txt,.csv,.tsv"
          onChange={({ currentTarget }) => void open(currentTarget)}
        />
        <Button icon="download" disabled={empty} onClick={() => saveList(keep())}>
          {say.saveFile}
        </Button>
        {keptAs !== undefined && (
          <SureButton
            icon="close"
            text={say.deleteList}
            onSure={() => (replaceList(keptAs), onLeave())}
          />
        )}
      </div>
      <Button paint="leaf" icon="check" disabled={empty} onClick={() => onPlay(keep())}>
        {say.playList}
      </Button>
      {picking !== undefined && (
        <PicturePicker
          {...{ dictionary, pictures, language }}
          text={picking}
          onPick={(picture) => pick(picking, picture)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </div>
  );
}
