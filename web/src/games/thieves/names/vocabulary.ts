// Each language's word list. docs/languages.md explains the fields.

import english from "../../../../languages/names/en.json";
import type { Thing } from "../pieces";

type WordList = Omit<typeof english, "objects"> & { objects: Record<Thing, string> };

const files = import.meta.glob<Partial<WordList>>("../../../../languages/names/*.json", {
  eager: true,
  import: "default",
});

/** What a list lacks so far is English. */
const LISTS = new Map(
  Object.entries(files).map(([path, list]): [string, WordList] => [
    path.replace(/.*\/|\.json$/g, "").replace(/_/g, "-"),
    { ...english, ...list, objects: { ...english.objects, ...list.objects } },
  ]),
);

export const LISTED_LANGUAGES = [...LISTS.keys()];
export const wordListOf = (language: string): WordList => LISTS.get(language) ?? english;
