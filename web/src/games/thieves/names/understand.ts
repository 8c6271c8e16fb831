// From what a player types to an object. Nothing here knows the house, so no answer leaks.

import { OBJECTS } from "../../../generated/thieves";
import { LANGUAGES, type Language } from "../../../language/words";
import type { AgreedNames, Thing } from "../pieces";
import { isTypoOf, phrasesOf, singularsOf, wordsOf } from "./spelling";
import { VOCABULARY } from "./vocabulary";

/** The most that a room accepts. */
export const MAX_NAME_LETTERS = 30;

type Entry = readonly [spelling: string, thing: Thing];

const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

export const usualNames = (thing: Thing, language: Language): string[] =>
  VOCABULARY[language][thing].split(", ");

const usualEntries = (language: Language): Entry[] =>
  OBJECTS.flatMap((thing) =>
    usualNames(thing, language).map((name) => [wordsOf(name, language).join(""), thing] as const),
  );

/** An agreed name may begin with an article of another player's language. */
const agreedEntries = (agreed: AgreedNames, language: Language): Entry[] =>
  OBJECTS.flatMap((thing) => {
    const name = wordsOf(agreed[thing] ?? "", language).join(" ");
    const phrases = ALL_LANGUAGES.flatMap((other) => phrasesOf(name, other));
    return phrases.map((phrase) => [phrase.join(""), thing] as const);
  });

/** The things that the text could mean, by the first and most literal reading that means any. */
function meanings(text: string, language: Language, agreed: AgreedNames, typos: boolean): Thing[] {
  const [ours, usual] = [agreedEntries(agreed, language), usualEntries(language)];
  const phrases = phrasesOf(text, language);
  const exact = phrases.map((phrase) => phrase.join(""));
  const singular = phrases.flatMap((phrase) => singularsOf(phrase, language));
  const among = (entries: Entry[], forms: string[]) =>
    entries.filter(([spelling]) => forms.includes(spelling));
  const near = (forms: string[]) =>
    [...ours, ...usual].filter(
      ([spelling]) => typos && forms.some((form) => isTypoOf(form, spelling, language)),
    );
  const readings = [
    among(ours, exact),
    among(usual, exact),
    among([...ours, ...usual], singular),
    near([...exact, ...singular]),
  ];
  return [...new Set(readings.find((entries) => entries.length)?.map(([, thing]) => thing))];
}

/** Null for a word that is unknown, or could be either of two things. */
export function understand(text: string, language: Language, agreed: AgreedNames): Thing | null {
  const [thing = null, another] = meanings(text, language, agreed, true);
  return another ? null : thing;
}

export type Objection = { why: "no-letters" | "too-long" } | { why: "taken"; by: Thing };

/** Why the table cannot give a thing this name. Players of any language may be in the room. */
export function objectionTo(name: string, thing: Thing, agreed: AgreedNames): Objection | null {
  if (!wordsOf(name, "en").length) return { why: "no-letters" };
  if ([...name].length > MAX_NAME_LETTERS) return { why: "too-long" };
  const others = { ...agreed, [thing]: "" };
  for (const language of ALL_LANGUAGES) {
    const meansThing = (other: Thing) =>
      meanings(others[other] ?? "", language, { [thing]: name }, false).includes(thing);
    const by =
      meanings(name, language, others, false).find((other) => other !== thing) ??
      OBJECTS.find((other) => others[other] && meansThing(other));
    if (by) return { why: "taken", by };
  }
  return null;
}
