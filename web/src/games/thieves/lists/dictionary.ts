// Finding a picture for a word, by its names in every language that the page has.

import type { Word } from "../../../generated/thieves";
import { bestOf } from "../../../platform/language/tags";
import { formsOf, spellingsOf, variantsOf } from "../houses/contents";
import { loadWords, namesIn } from "../houses/stock";
import { phrasesOf } from "../names/spelling";
import { LISTED_LANGUAGES } from "../names/vocabulary";
import type { Row } from "./parse";

export type Dictionary = Awaited<ReturnType<typeof loadDictionary>>;

/** Of a column's heading. "Français (word)" and "WORD" are headings too. */
const plain = (text: string) => text.toLowerCase().replace(/\s*\(.*\)$|[:：]$/, "");

/** Those that schools teach, beside the page's own. */
const MORE_LANGUAGES = ["la", "el", "ru", "tr", "ko", "zh", "pt", "sv", "cy"];

/** As much as two known words give. One in a longer list may be known by chance. */
const PLAIN_EVIDENCE = 4;

function hasArticle(text: string, language: string): boolean {
  const [whole = [], rest = whole] = phrasesOf(text, language);
  return rest.length < whole.length;
}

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
  const headings = new Set(files.flatMap((file) => namesIn(file.headings).map(plain)));
  const languages = new Map(
    LISTED_LANGUAGES.flatMap((language) => {
      const names = new Intl.DisplayNames(language, { type: "language" });
      return [...LISTED_LANGUAGES, ...MORE_LANGUAGES].map(
        (tag) => [plain(names.of(tag) ?? tag), tag] as const,
      );
    }),
  );

  /** Its other names are lenient, for typing: the rooster may be called a hen, but shows none. */
  function picturesFor(text: string, language: string, firstNameOnly = false): string[] {
    const all = entries.get(language) ?? [];
    return variantsOf(text, language)
      .flatMap((variant) => formsOf(variant, language))
      .flatMap((form) =>
        all.filter(({ spellings }) =>
          firstNameOnly ? spellings[0] === form : spellings.includes(form),
        ),
      )
      .map(({ picture }) => picture);
  }

  /** With no language, only if all that know the word agree. */
  function picturesNamed(text: string, language: string): string[] {
    if (language) return picturesFor(text, language, true);
    const found = LISTED_LANGUAGES.flatMap((tag) => picturesFor(text, tag, true).slice(0, 1));
    return new Set(found).size === 1 ? found : [];
  }

  /** A known name counts for more than an article, which languages share. */
  const evidenceOf = (texts: readonly string[], language: string): number =>
    2 * texts.filter((text) => picturesFor(text, language).length).length +
    texts.filter((text) => hasArticle(text, language)).length;

  /** A `chosen` one stays unless another is evident. The `page`'s only settles a tie. */
  function languageOf(
    texts: readonly string[],
    { chosen = "", page }: { chosen?: string; page?: string } = {},
  ): string {
    const scores = LISTED_LANGUAGES.map((tag) => evidenceOf(texts, tag));
    const most = Math.max(...scores);
    if (most < PLAIN_EVIDENCE && 2 * most <= texts.length) return chosen;
    const best = LISTED_LANGUAGES.filter((_, n) => scores[n] === most);
    if (best.length === 1) return best[0] ?? chosen;
    return chosen || (page && best.includes(page) && most > texts.length ? page : "");
  }

  return {
    isHeading: (cell: string) => headings.has(plain(cell)) || languages.has(plain(cell)),

    nameOf: (picture: string, language: string) =>
      namesIn(files[LISTED_LANGUAGES.indexOf(language)]?.things[picture])[0] ?? picture,

    languageNamed: (cell: string) =>
      bestOf(LISTED_LANGUAGES, [languages.get(plain(cell)) ?? []].flat()),
    evidenceOf,
    languageOf,

    /** No picture is given twice. In `chosen`, null asks for a word card. */
    illustrate(rows: readonly Row[], language: string, chosen: Map<string, string | null>): Word[] {
      const taken = new Set(rows.map(({ text }) => chosen.get(text)));
      const ofMeanings = languageOf(rows.flatMap(({ meaning }) => meaning ?? []));
      return rows.map(({ text, meaning }) => {
        const picture = chosen.has(text)
          ? chosen.get(text)
          : [...picturesNamed(text, language), ...picturesNamed(meaning ?? "", ofMeanings)].find(
              (id) => !taken.has(id),
            );
        taken.add(picture);
        return { text, ...(picture && { picture }), ...(meaning && { meaning }) };
      });
    },
  };
}
