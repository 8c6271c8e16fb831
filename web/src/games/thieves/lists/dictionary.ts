// Finding a picture for a word, by its names in every language that the page has.

import type { Word } from "../../../generated/thieves";
import { formsOf, spellingsOf } from "../houses/contents";
import { loadWords, namesIn } from "../houses/stock";
import { LISTED_LANGUAGES } from "../names/vocabulary";
import type { Row } from "./parse";

export type Dictionary = Awaited<ReturnType<typeof loadDictionary>>;

/** Of a column's heading. "Français (word)" and "WORD" are headings too. */
const plain = (text: string) => text.toLowerCase().replace(/\s*\(.*\)$|[:：]$/, "");

/** Those that schools teach, beside the page's own. */
const MORE_LANGUAGES = ["la", "el", "ru", "tr", "ko", "zh", "pt", "sv", "cy"];

export async function loadDictionary() {
  const files = await Promise.all(LISTED_LANGUAGES.map(loadWords));
  const entries = new Map(
    LISTED_LANGUAGES.map((language, n) => [
      language,
      Object.entries(files[n]?.things ?? {}).map(([picture, names]) => ({
        picture,
        spellings: spellingsOf(names, language),
      })),
    ]),
  );
  const headings = new Set(
    LISTED_LANGUAGES.flatMap((language, n) => {
      const names = new Intl.DisplayNames(language, { type: "language" });
      const taught = [...LISTED_LANGUAGES, ...MORE_LANGUAGES].map((tag) => names.of(tag) ?? tag);
      return [...namesIn(files[n]?.headings), ...taught].map(plain);
    }),
  );

  /** The best first: a thing's own name comes before another that it may go by. */
  function picturesFor(text: string, language: string, ownNameOnly = false): string[] {
    const all = entries.get(language) ?? [];
    return formsOf(text, language).flatMap((form) =>
      [
        ...all.filter(({ spellings }) => spellings[0] === form),
        ...all.filter(({ spellings }) => !ownNameOnly && spellings.indexOf(form) > 0),
      ].map(({ picture }) => picture),
    );
  }

  return {
    isHeading: (cell: string) => headings.has(plain(cell)),

    nameOf: (picture: string, language: string) =>
      namesIn(files[LISTED_LANGUAGES.indexOf(language)]?.things[picture])[0] ?? picture,

    /** That which knows most of the words, and `usual` unless another knows more. */
    languageOf(rows: readonly Row[], usual: string): string {
      const known = (language: string) =>
        rows.filter(({ text }) => picturesFor(text, language).length).length;
      const scores = [usual, ...LISTED_LANGUAGES].map((tag) => ({ tag, known: known(tag) }));
      return scores.sort((a, b) => b.known - a.known)[0]?.tag ?? usual;
    },

    /** No picture is given twice. In `chosen`, null asks for a word card. */
    illustrate(rows: readonly Row[], language: string, chosen: Map<string, string | null>): Word[] {
      const taken = new Set(rows.map(({ text }) => chosen.get(text)));
      const anywhere = (text: string) =>
        LISTED_LANGUAGES.flatMap((tag) => picturesFor(text, tag, true));
      return rows.map(({ text, meaning }) => {
        const picture = chosen.has(text)
          ? chosen.get(text)
          : [...picturesFor(text, language), ...anywhere(meaning ?? ""), ...anywhere(text)].find(
              (id) => !taken.has(id),
            );
        taken.add(picture);
        return { text, ...(picture && { picture }), ...(meaning && { meaning }) };
      });
    },
  };
}
