// The houses' words and pictures, each file fetched once. docs/houses.md has the words' format.

import { fetchFile } from "virtual:thieves-files";
import { PICTURES } from "virtual:thieves-pictures";
import { loadWordList } from "../names/vocabulary";
import { HOUSE_IDS, picturesOf, type HouseId } from "./plans";

export interface HouseWords {
  headings: string;
  rooms: Record<HouseId, string>;
  things: Record<string, string>;
}

const fetched = new Map<string, Promise<unknown>>();

function once<Content>(name: string): Promise<Content> {
  const file = fetched.get(name) ?? fetchFile(name);
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file as Promise<Content>;
}

/** With the language's rules of spelling, without which they could not be compared. */
export async function loadWords(language: string): Promise<HouseWords> {
  const [words] = await Promise.all([
    once<HouseWords>(`words-${language}`),
    loadWordList(language),
  ]);
  return words;
}

/** At least these, by id. As few houses as will do are fetched, the `first` before any other. */
export async function loadPictures(ids: readonly string[], first: HouseId = "home") {
  const houses = ids.flatMap(
    (id) =>
      ["home" as const, first, ...HOUSE_IDS].find((house) => picturesOf(house).includes(id)) ?? [],
  );
  const files = [...new Set(houses)].map(async (house) =>
    house === "home" ? PICTURES : once<Record<string, string>>(`pictures-${house}`),
  );
  return Object.assign({}, ...(await Promise.all(files))) as Record<string, string>;
}

export const namesIn = (entry = ""): string[] => entry.split(", ").filter(Boolean);

export const withArticle = (name = ""): string => name.replace(/[()]/g, "");

export const withoutArticle = (name = ""): string => name.replace(/^\(.*?\) ?/, "");
