// Which words of a list a house can take, and why not the others.

import { MAX_NAME_LETTERS, OBJECTS } from "../../../generated/thieves";
import type { Row } from "./parse";

export const MOST_WORDS = OBJECTS.length;

export interface Sifted<Word> {
  words: Word[];
  doubled: string[];
  tooLong: string[];
  tooMany: string[];
}

/** As the room compares them: without case, width, spaces or anything unseen. */
const looksOf = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu, "");

export const shortened = (text: string): string =>
  [...text].length > MAX_NAME_LETTERS
    ? `${[...text].slice(0, MAX_NAME_LETTERS - 1).join("")}…`
    : text;

export function sift<Word extends Row>(rows: readonly Word[]): Sifted<Word> {
  const sifted: Sifted<Word> = { words: [], doubled: [], tooLong: [], tooMany: [] };
  const seen = new Set<string>();
  for (const row of rows) {
    const looks = looksOf(row.text);
    if (!/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(looks)) continue;
    if (shortened(row.text) !== row.text) sifted.tooLong.push(shortened(row.text));
    else if (seen.has(looks)) sifted.doubled.push(row.text);
    else if (sifted.words.length === MOST_WORDS) sifted.tooMany.push(row.text);
    else sifted.words.push(row.meaning ? { ...row, meaning: shortened(row.meaning) } : row);
    seen.add(looks);
  }
  return sifted;
}
