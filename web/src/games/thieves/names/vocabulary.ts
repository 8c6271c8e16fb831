// Each language's word list, fetched when it is wanted. docs/languages.md explains the fields.

import { signal } from "@preact/signals";
import { fetchFile } from "virtual:thieves-files";
import english from "../../../../languages/names/en.json";
import { LANGUAGES } from "../../../generated/words";
import type { Thing } from "../pieces";

export type WordList = Omit<typeof english, "objects"> & {
  objects: Record<Thing, string>;
  joined?: string;
};

const lists = signal<Partial<Record<string, WordList>>>({ en: english });

export const LISTED_LANGUAGES = Object.keys(LANGUAGES);

/** A component that calls this, or `wordListOf`, is drawn again when a list has come. */
export const hasWordList = (language: string): boolean =>
  !(language in LANGUAGES) || language in lists.value;

export const wordListOf = (language: string): WordList => lists.value[language] ?? english;

/** What a list lacks is English, and so is all of one that cannot be fetched. */
export async function loadWordList(language: string): Promise<void> {
  if (!(language in LANGUAGES) || language in lists.peek()) return;
  const own = await fetchFile<Partial<WordList>>(`names-${language}`).catch(
    (): Partial<WordList> => ({}),
  );
  const list = { ...english, ...own, objects: { ...english.objects, ...own.objects } };
  lists.value = { ...lists.peek(), [language]: list };
}

/** For a table's own names, which players of any language may type. */
export const loadEveryWordList = (): Promise<unknown> =>
  Promise.all(LISTED_LANGUAGES.map(loadWordList));
