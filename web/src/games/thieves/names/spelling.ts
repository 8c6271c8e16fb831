// The ways in which people write one word.

import { wordListOf } from "./vocabulary";

/** Control characters, halves of a pair, and what would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** A name as typed or pasted, in the form that a room accepts. */
export const tidyName = (text: string): string =>
  text.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim();

export const isBlank = (name: string): boolean =>
  /^[\s\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);

/** It has no spaces, so each character counts as a word. */
export const isChinese = (language: string): boolean => /^zh\b/.test(language);

const KATAKANA_TO_HIRAGANA = -0x60;
const shift = (letter: string, by: number) => String.fromCharCode(letter.charCodeAt(0) + by);

/** The words of a text, without case, accents, width, punctuation or the choice of kana. */
export function wordsOf(text: string, language: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\p{Default_Ignorable_Code_Point}|[ーـʼ]/gu, "")
    .normalize("NFC")
    .replace(/ß/g, "ss")
    .replace(/œ/g, "oe")
    .replace(/[ıłةى]/g, (letter) => "ilهي".charAt("ıłةى".indexOf(letter)))
    .replace(/[ァ-ヶ]/g, (kana) => shift(kana, KATAKANA_TO_HIRAGANA));
  // Without umlauts on the keyboard, Löffel is written Loeffel.
  const spelt = /^de\b/.test(language) ? plain.replace(/([aou])e/g, "$1") : plain;
  const spaced = isChinese(language) ? spelt.replace(/\p{Script=Han}/gu, " $& ") : spelt;
  const words = spaced.match(/[\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu) ?? [];
  const { joined } = wordListOf(language);
  if (!joined) return words;
  // Names lose it too, so a word that only seems to begin with an article still matches itself.
  const article = new RegExp(`^(${joined.replace(/ /g, "|")})+(?=..)`, "u");
  return words.map((word) => word.replace(article, ""));
}

const AFTER_A_JAPANESE_NAME =
  /(さん|ちゃん|たち)?([がはを](ない|ありません|なくなった|とられた|ぬすまれた))?(です|だよ|だ|かな|よ)?$/;

/** The text as it stands, and then with less and less of what may surround a name. */
export function phrasesOf(text: string, language: string): string[][] {
  const words = wordsOf(text, language);
  if (language === "ja") {
    const whole = words.join("");
    const plain = whole.replace(AFTER_A_JAPANESE_NAME, "");
    return [whole, plain, plain.replace(/^お/, "")].filter(Boolean).map((word) => [word]);
  }
  const leading = wordListOf(language).leading.split(" ");
  return words
    .map((_, start) => words.slice(start))
    .filter((_, start) => words.slice(0, start).every((word) => leading.includes(word)));
}

const SHORTEST_GERMAN_PART = 3;
/** With fewer letters, too many words would end in a name by chance: a Motorrad is no Rad. */
const SHORTEST_GERMAN_HEAD = 4;
/** A short Japanese name counts only after the ending of a word that describes: にほん is no ほん. */
const SHORT_JAPANESE_HEAD = /^(.|\p{Script=Hiragana}{2})$/u;
const DESCRIBES = /.[いなのたる]$/;

/**
 * German and Japanese add a word with no space, and put the thing itself last. These are the ways
 * to cut one word so, the longest last part first.
 */
export function cutsOf(word: string, language: string): [added: string, head: string][] {
  const fits = (added: string, head: string) =>
    language === "ja"
      ? !SHORT_JAPANESE_HEAD.test(head) || DESCRIBES.test(added)
      : /^de\b/.test(language) &&
        added.length >= SHORTEST_GERMAN_PART &&
        head.length >= SHORTEST_GERMAN_HEAD;
  return Array.from(word, (_, at): [string, string] => [word.slice(0, at), word.slice(at)]).filter(
    ([added, head]) => added && fits(added, head),
  );
}

const MOST_PLURAL_WORDS = 4;

/** The phrase and whatever it could be the plural of, each written as one word. */
export function singularsOf(phrase: string[], language: string): string[] {
  if (phrase.length > MOST_PLURAL_WORDS) return [phrase.join("")];
  const endings = wordListOf(language)
    .plurals.split(" ")
    .map((ending) => ending.split(":"));
  // An article is no plural: "ein" has nothing to do with "Ei".
  const leading = wordListOf(language).leading.split(" ");
  return phrase.reduce(
    (starts, word) => {
      const singulars = endings.flatMap(([plural, singular = ""]) =>
        plural && word.endsWith(plural) && !word.endsWith("ss") && !leading.includes(word)
          ? [word.slice(0, -plural.length) + singular]
          : [],
      );
      return starts.flatMap((start) => [word, ...singulars].map((form) => start + form));
    },
    [""],
  );
}

/** Drops what spellers are unsure of: double letters, y or i, voicing marks and small kana. */
const loosen = (word: string): string =>
  word
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[ぁぃぅぇぉっゃゅょ]/g, (kana) => shift(kana, 1))
    .replace(/y/g, "i")
    .replace(/(.)\1+/gu, "$1");

function areNeighbours(one: string, other: string, language: string): boolean {
  const rows = wordListOf(language).keyboard.split(" ");
  const [a, b] = [one, other].map((letter) => {
    const row = rows.findIndex((keys) => keys.includes(letter));
    return { row, across: (rows[row]?.indexOf(letter) ?? NaN) + row / 2 };
  });
  return !!a && !!b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.across - b.across) <= 1;
}

/** The two words, without the start and the end that they share. */
function differenceOf(one: string, other: string): [string, string] {
  while (one && one[0] === other[0]) [one, other] = [one.slice(1), other.slice(1)];
  while (one && one.at(-1) === other.at(-1)) [one, other] = [one.slice(0, -1), other.slice(0, -1)];
  return [one, other];
}

/** Whether one letter added, dropped or changed, or two swapped, could make one word the other. */
export function areClose(one: string, other: string): boolean {
  const [a, b] = differenceOf(one, other);
  return a.length === 2 ? a.charAt(1) + a.charAt(0) === b : a.length < 2 && b.length < 2;
}

const SHORTEST_WITH_TYPO = 3;
const SHORTEST_WITH_ANY_SLIP = 6;

/**
 * Whether one slip could turn the name into what was typed. Short words lie close together, and
 * a boat is no boot: there, a wrong letter must be a neighbouring key, and the first must be right.
 */
export function isTypoOf(typed: string, name: string, language: string): boolean {
  const shorter = Math.min(typed.length, name.length);
  if (shorter < SHORTEST_WITH_TYPO) return false;
  if (loosen(typed) === loosen(name)) return true;
  if (!areClose(typed, name)) return false;
  const [wrong, right] = differenceOf(typed, name);
  const swapped = wrong.length === 2;
  if (swapped || name.length >= SHORTEST_WITH_ANY_SLIP) return true;
  if (shorter === SHORTEST_WITH_TYPO || typed[0] !== name[0]) return false;
  return !wrong || !right || language === "ja" || areNeighbours(wrong, right, language);
}
