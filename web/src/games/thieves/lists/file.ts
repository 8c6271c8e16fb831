// A word list as a file, and as the browser keeps it. docs/houses.md has the format.

import type { Word } from "../../../generated/thieves";
import { saveFile } from "../../../platform/saveFile";
import { ALL_PICTURES } from "../houses/plans";
import { tidyName } from "../names/spelling";

const FORMAT = "lookalive-words";
const VERSION = 1;
export const MOST_LETTERS = 20_000;
const MOST_BYTES = 4 * MOST_LETTERS;
export const MOST_TITLE_LETTERS = 40;

export interface List {
  title: string;
  language: string;
  words: Word[];
}

export type Fault = "not-a-list" | "newer";

export const documentOf = (list: List): object => ({ format: FORMAT, version: VERSION, ...list });

const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;
const textIn = (value: unknown) => (typeof value === "string" ? tidyName(value) : "");

/** A picture that this page lacks becomes a word card. */
export function listIn(document: unknown): List | Fault {
  const { format, version, title, language, words } = fieldsOf(document);
  if (format !== FORMAT || typeof version !== "number") return "not-a-list";
  if (version > VERSION) return "newer";
  if (!Array.isArray(words)) return "not-a-list";
  const read = words.map(fieldsOf).map((word): Word => {
    const [picture, meaning] = [
      ALL_PICTURES.find((id) => id === word.picture),
      textIn(word.meaning),
    ];
    return { text: textIn(word.text), ...(picture && { picture }), ...(meaning && { meaning }) };
  });
  if (!read.length || !read.every(({ text }) => text)) return "not-a-list";
  return {
    title: textIn(title).slice(0, MOST_TITLE_LETTERS),
    language: textIn(language),
    words: read,
  };
}

/** Excel also saves text as UTF-16, and in western Europe as Windows-1252. */
function decoded(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A saved list, or else any text, which is then read as if it had been pasted. */
export async function openFile(file: Blob): Promise<List | { pasted: string } | Fault> {
  if (file.size > MOST_BYTES) return "not-a-list";
  try {
    const text = decoded(new Uint8Array(await file.arrayBuffer()));
    if (!text.trim() || text.includes("\0")) return "not-a-list";
    return /^\s*[{[]/.test(text) ? listIn(JSON.parse(text)) : { pasted: text };
  } catch {
    return "not-a-list";
  }
}

export function saveList(list: List): void {
  const text = `${JSON.stringify(documentOf(list), null, 2)}\n`;
  const name = `${list.title.replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")}.words.json`;
  saveFile(new Blob([text], { type: "application/json" }), name);
}
