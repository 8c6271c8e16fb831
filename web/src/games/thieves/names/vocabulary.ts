// Each language's word list, fetched when it is wanted. docs/languages.md explains the fields.

import { signal } from "@preact/signals";
import english from "../../../../languages/names/en.json";
import type { Thing } from "../pieces";

export type WordList = Omit<typeof english, "objects"> & { objects: Record<Thing, string> };

const files = import.meta.glob<Partial<WordList>>(
  ["../../../../languages/names/*.json", "!**/en.json"],
  { import: "default" },
);
const LOADERS = new Map(
  Object.entries(files).map(([path, load]) => [
    path.replace(/.*\/|\.json$/g, "").replace(/_/g, "-"),
    load,
  ]),
);
const lists = signal<Partial<Record<string, WordList>>>({});

export const LISTED_LANGUAGES = ["en", ...LOADERS.keys()];

/** A component that calls this, or `wordListOf`, is drawn again when a list has come. */
export const hasWordList = (language: string): boolean =>
  !LOADERS.has(language) || language in lists.value;

export const wordListOf = (language: string): WordList => lists.value[language] ?? english;

/** What a list lacks is English, and so is all of one that cannot be fetched. */
export async function loadWordList(language: string): Promise<void> {
  const load = LOADERS.get(language);
  if (!load || language in lists.peek()) return;
  const own = await load().catch((): Partial<WordList> => ({}));
  const list = { ...english, ...own, objects: { ...english.objects, ...own.objects } };
  lists.value = { ...lists.peek(), [language]: list };
}

/** For a table's own names, which players of any language may type. */
export const loadEveryWordList = (): Promise<unknown> =>
  Promise.all(LISTED_LANGUAGES.map(loadWordList));
