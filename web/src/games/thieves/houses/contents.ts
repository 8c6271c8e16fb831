// What stands in each object's place, once a lesson's own words have moved in.

import type { House, Word } from "../../../generated/thieves";
import { phrasesOf, singularsOf, wordsOf } from "../names/spelling";
import { wordListOf } from "../names/vocabulary";
import type { Thing } from "../pieces";
import { ALL_PICTURES, knownHouse, picturesOf } from "./plans";
import { namesIn, withoutArticle, type HouseWords } from "./stock";

/** The objects, in the order of every house's pictures. */
export const SLOTS = picturesOf("home") as Thing[];

export const byThing = <Value>(value: (thing: Thing, slot: number) => Value) =>
  Object.fromEntries(SLOTS.map((thing, slot) => [thing, value(thing, slot)])) as Record<
    Thing,
    Value
  >;

export interface Content {
  picture?: string;
  own?: Word;
}

/** What a text could be a name for: itself, and then without its article or its plural. */
export function formsOf(text: string, language: string): string[] {
  const phrases = phrasesOf(text, language);
  const singulars = phrases.flatMap((phrase) => singularsOf(phrase, language));
  return [...new Set([...phrases.map((phrase) => phrase.join("")), ...singulars])];
}

/** The words that an entry such as "un ami / une amie" or "voisin(e)" stands for, or else itself. */
export function variantsOf(text: string, language: string): string[] {
  const articles = wordListOf(language).leading.split(" ");
  const isWord = (side: string) =>
    !/^[a-z]$/.test(side) && wordsOf(side, language).some((word) => !articles.includes(word));
  const ending = /(\p{L})\(-?(\p{L}{1,4})\)/gu;
  const variants = text
    .split(/[/／]/)
    .flatMap((side) => [side.replace(ending, "$1").trim(), side.replace(ending, "$1$2").trim()])
    .filter(isWord);
  return variants.length ? [...new Set(variants)] : [text];
}

export const spellingsOf = (entry: string | undefined, language: string): string[] =>
  namesIn(entry).map((name) => wordsOf(withoutArticle(name), language).join(""));

/**
 * The house fills the places that are left. A thing that would double a word or a picture gives
 * way to one that was pushed out, or else to one of another house. Every page comes to the same.
 */
export function contentsOf(
  house: House,
  words: HouseWords,
  language: string,
): Record<Thing, Content> {
  const usual = picturesOf(knownHouse(house.id));
  const own = SLOTS.map((thing) => house.words?.[thing]);
  const pictures = new Set(own.map((word) => word?.picture));
  const names = new Set(
    own
      .flatMap((word) => (word ? variantsOf(word.text, language) : []))
      .flatMap((text) => formsOf(text, language)),
  );

  function claim(picture: string): boolean {
    const spellings = spellingsOf(words.things[picture], language);
    if (pictures.has(picture) || spellings.some((name) => names.has(name))) return false;
    pictures.add(picture);
    for (const name of spellings) names.add(name);
    return true;
  }

  const stays = usual.map((picture, slot) => !own[slot] && (!own.some(Boolean) || claim(picture)));
  return byThing((_, slot): Content => {
    const word = own[slot];
    if (word) return { own: word, picture: ALL_PICTURES.find((id) => id === word.picture) };
    return { picture: stays[slot] ? usual[slot] : [...usual, ...ALL_PICTURES].find(claim) };
  });
}
