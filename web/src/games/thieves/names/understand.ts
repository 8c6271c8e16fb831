// From what a player types to an object. Nothing here knows the house, so no answer leaks.

import { MAX_NAME_LETTERS, OBJECTS } from "../../../generated/thieves";
import { LANGUAGES, type Language } from "../../../language/words";
import type { AgreedNames, Thing } from "../pieces";
import { areClose, isTypoOf, phrasesOf, singularsOf, wordsOf } from "./spelling";
import { VOCABULARY } from "./vocabulary";

type Entry = readonly [spelling: string, thing: Thing];

const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

export const usualNames = (thing: Thing, language: Language): string[] =>
  VOCABULARY[language][thing].split(", ");

const usualEntriesByLanguage: Partial<Record<Language, Entry[]>> = {};

/** Worked out once, as they are needed at every keystroke. */
const usualEntries = (language: Language): Entry[] =>
  (usualEntriesByLanguage[language] ??= OBJECTS.flatMap((thing) =>
    usualNames(thing, language).map((name) => [wordsOf(name, language).join(""), thing] as const),
  ));

/** An agreed name may begin with an article of another player's language. */
const agreedEntries = (agreed: AgreedNames, language: Language): Entry[] =>
  OBJECTS.filter((thing) => agreed[thing]).flatMap((thing) => {
    const name = wordsOf(agreed[thing] ?? "", language).join(" ");
    const phrases = ALL_LANGUAGES.flatMap((other) => phrasesOf(name, other));
    return phrases.map((phrase) => [phrase.join(""), thing] as const);
  });

const thingsIn = (entries: Entry[] = []): Thing[] => [
  ...new Set(entries.map(([, thing]) => thing)),
];

function read(text: string, language: Language, agreed: AgreedNames) {
  const [ours, usual] = [agreedEntries(agreed, language), usualEntries(language)];
  const phrases = phrasesOf(text, language);
  const exact = phrases.map((phrase) => phrase.join(""));
  const singular = phrases.flatMap((phrase) => singularsOf(phrase, language));
  const among = (entries: Entry[], forms: string[]) =>
    entries.filter(([spelling]) => forms.includes(spelling));
  const readings = [among(ours, exact), among(usual, exact), among([...ours, ...usual], singular)];
  return {
    /** What the text means as it is spelt, by the most literal reading that means anything. */
    literally: thingsIn(readings.find((entries) => entries.length)),
    near: (isNear: (typed: string, spelling: string) => boolean) =>
      thingsIn(
        [...ours, ...usual].filter(([spelling]) => singular.some((form) => isNear(form, spelling))),
      ),
  };
}

const onlyOne = ([thing, another]: Thing[]): Thing | null => (another ? null : (thing ?? null));

/** Null for a word that is unknown, or could be either of two things. */
export function understand(text: string, language: Language, agreed: AgreedNames): Thing | null {
  const { literally, near } = read(text, language, agreed);
  if (literally.length) return onlyOne(literally);
  const meant = onlyOne(near((typed, spelling) => isTypoOf(typed, spelling, language)));
  return near(areClose).every((thing) => thing === meant) ? meant : null;
}

export type Objection = { why: "no-letters" | "too-long" } | { why: "taken"; by: Thing };

/** Why the table cannot give a thing this name. Players of any language may be in the room. */
export function objectionTo(name: string, thing: Thing, agreed: AgreedNames): Objection | null {
  if (!wordsOf(name, "en").length) return { why: "no-letters" };
  if ([...name].length > MAX_NAME_LETTERS) return { why: "too-long" };
  const others = { ...agreed, [thing]: "" };
  for (const language of ALL_LANGUAGES) {
    const meansThing = (other: Thing) =>
      read(others[other] ?? "", language, { [thing]: name }).literally.includes(thing);
    const by =
      read(name, language, others).literally.find((other) => other !== thing) ??
      OBJECTS.find((other) => others[other] && meansThing(other));
    if (by) return { why: "taken", by };
  }
  return null;
}
