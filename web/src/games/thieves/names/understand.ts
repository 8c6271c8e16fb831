// From what a player types to an object. Nothing here knows the house, so no answer leaks.

import { MAX_NAME_LETTERS, OBJECTS } from "../../../generated/thieves";
import type { AgreedNames, Thing } from "../pieces";
import { areClose, cutsOf, isChinese, isTypoOf, phrasesOf, singularsOf, wordsOf } from "./spelling";
import { hasWordList, LISTED_LANGUAGES, wordListOf, type WordList } from "./vocabulary";

type Entry = readonly [spelling: string, thing: Thing];

export const usualNames = (thing: Thing, language: string): string[] =>
  wordListOf(language).objects[thing].split(", ");

/** Each object's names, parted by commas. */
type Names = WordList["objects"];

const entriesByList = new WeakMap<Names, Entry[]>();

/** Worked out once, as they are needed at every keystroke. */
function usualEntries(language: string, list: Names): Entry[] {
  const entries =
    entriesByList.get(list) ??
    OBJECTS.flatMap((thing) =>
      list[thing]
        .split(", ")
        .filter(Boolean)
        .map((name) => [wordsOf(name, language).join(""), thing] as const),
    );
  if (hasWordList(language)) entriesByList.set(list, entries);
  return entries;
}

/** An agreed name may begin with an article of another player's language. */
const agreedEntries = (agreed: AgreedNames, language: string): Entry[] =>
  OBJECTS.filter((thing) => agreed[thing]).flatMap((thing) => {
    const name = wordsOf(agreed[thing] ?? "", language).join(" ");
    const phrases = LISTED_LANGUAGES.flatMap((other) => phrasesOf(name, other));
    return phrases.map((phrase) => [phrase.join(""), thing] as const);
  });

const thingsIn = (entries: Entry[] = []): Thing[] => [
  ...new Set(entries.map(([, thing]) => thing)),
];

const onlyOne = (things: Thing[]): Thing | null =>
  new Set(things).size === 1 ? (things[0] ?? null) : null;

/** What some forms of one phrase could mean, to one player at one table. */
function readerOf(
  language: string,
  agreed: AgreedNames,
  names = wordListOf(language).objects,
  known?: Set<string>,
) {
  const [ours, usual] = [agreedEntries(agreed, language), usualEntries(language, names)];
  const all = [...ours, ...usual];
  const singulars = (phrases: string[][]) =>
    phrases.flatMap((phrase) => singularsOf(phrase, language));
  const among = (entries: Entry[], forms: string[]) =>
    entries.filter(([spelling]) => forms.includes(spelling));

  /** As it is spelt, by the most literal reading that means anything. */
  function literally(...phrases: string[][]): Thing[] {
    const exact = phrases.map((phrase) => phrase.join(""));
    const readings = [among(ours, exact), among(usual, exact), among(all, singulars(phrases))];
    return thingsIn(readings.find((entries) => entries.length));
  }

  function near(phrases: string[][], isNear: (typed: string, spelling: string) => boolean) {
    const forms = singulars(phrases);
    return thingsIn(all.filter(([spelling]) => forms.some((form) => isNear(form, spelling))));
  }

  /** With one slip mended, if it is close to nothing else. */
  function mended(...phrases: string[][]): Thing[] {
    if (singulars(phrases).some((form) => known?.has(form))) return [];
    const meant = onlyOne(near(phrases, (typed, spelling) => isTypoOf(typed, spelling, language)));
    return meant && near(phrases, areClose).every((thing) => thing === meant) ? [meant] : [];
  }

  /** The last part of a compound, and the first too if that is a name: an Apfelbrot is neither. */
  function compound(word: string): Thing[] {
    const cut = cutsOf(word, language).find(([, head]) => literally([head]).length);
    if (!cut) return [];
    const [added, head] = cut;
    return [...literally([head]), ...literally([added.replace(/[とやの]$/, "")])];
  }

  return { literally, near, mended, compound };
}

/** A longer text is a sentence, in which a name may mean anything. */
const MOST_WORDS = 7;
const MOST_CHARACTERS = 12;
/** Among other words, a shorter one is more often a word of its own than a slip. */
const SHORTEST_MENDED_AMONG_OTHERS = 6;

/** Every run of neighbouring words, the longest first. */
const runsOf = (words: string[]) =>
  words
    .flatMap((_, from) => words.slice(from).map((_, more) => ({ from, to: from + more + 1 })))
    .map((run) => ({ ...run, words: words.slice(run.from, run.to) }))
    .sort((a, b) => b.words.length - a.words.length);

/** What the runs of words mean, but for those within a longer name: a tea spoon is no tea. */
function namedIn(words: string[], meaning: (run: string[]) => Thing[]): Thing[] {
  const names: { from: number; to: number; things: Thing[] }[] = [];
  for (const run of runsOf(words)) {
    if (names.some(({ from, to }) => from <= run.from && run.to <= to)) continue;
    const things = meaning(run.words);
    if (things.length) names.push({ ...run, things });
  }
  return names.flatMap(({ things }) => things);
}

function namesSomethingElse(words: string[], language: string): boolean {
  const others = wordListOf(language)
    .others.split(", ")
    .map((name) => wordsOf(name, language).join(""));
  return runsOf(words).some((run) =>
    singularsOf(run.words, language).some((form) => others.includes(form)),
  );
}

/** Null for a word that is unknown, or could be either of two things. A `known` spelling is no slip. */
export function understand(
  text: string,
  language: string,
  agreed: AgreedNames,
  names?: Names,
  known?: Set<string>,
): Thing | null {
  const { literally, near, mended, compound } = readerOf(language, agreed, names, known);
  const phrases = phrasesOf(text, language);
  const whole = literally(...phrases);
  if (whole.length) return onlyOne(whole);

  // In Japanese that is before the polite お is dropped, which also begins おおきい.
  const words = (language === "ja" ? phrases[1] : phrases.at(-1)) ?? [];
  const short = words.length <= (isChinese(language) ? MOST_CHARACTERS : MOST_WORDS);
  if (short && namesSomethingElse(words, language)) return null;
  const [meant] = mended(...phrases);
  if (meant || !short) return meant ?? null;

  const named = namedIn(words, (run) => {
    const things = literally(run);
    return things.length || run.length > 1 ? things : compound(run.join(""));
  });
  // One character more or less makes another Chinese word, and is no slip.
  if (isChinese(language)) return onlyOne(named);
  if (named.length) return onlyOne([...named, ...near(phrases, areClose)]);
  const longWords = words.filter((word) => word.length >= SHORTEST_MENDED_AMONG_OTHERS);
  return onlyOne(longWords.flatMap((word) => mended([word])));
}

export type Objection = { why: "no-letters" | "too-long" } | { why: "taken"; by: Thing };

/** Why the table cannot give a thing this name. Players of any language may be in the room. */
export function objectionTo(name: string, thing: Thing, agreed: AgreedNames): Objection | null {
  if (!wordsOf(name, "en").length) return { why: "no-letters" };
  if ([...name].length > MAX_NAME_LETTERS) return { why: "too-long" };
  const others = { ...agreed, [thing]: "" };
  for (const language of LISTED_LANGUAGES) {
    const read = (text: string, names: AgreedNames) =>
      readerOf(language, names).literally(...phrasesOf(text, language));
    const meansThing = (other: Thing) =>
      read(others[other] ?? "", { [thing]: name }).includes(thing);
    const by =
      read(name, others).find((other) => other !== thing) ??
      OBJECTS.find((other) => others[other] && meansThing(other));
    if (by) return { why: "taken", by };
  }
  return null;
}
