// The lists that this browser keeps. Each change starts from storage, which another tab may have changed.

import { signal } from "@preact/signals";
import { recall, remember } from "../../../platform/storage";
import { documentOf, listIn, type List } from "./file";

const NAME = "word-lists";

/** Stands in where storage is blocked or full. */
const latest = signal<unknown[]>([]);
let unsaved = false;

function documents(): unknown[] {
  const inMemory = latest.value;
  const kept: unknown = unsaved ? inMemory : recall(NAME, inMemory);
  return Array.isArray(kept) ? kept : [];
}

export const keptLists = (): List[] =>
  documents()
    .map(listIn)
    .filter((list) => typeof list !== "string");

/** What this page cannot read stays, for the newer one that wrote it. Says whether it was stored. */
export function replaceList(title: string | undefined, list?: List): boolean {
  const others = documents().filter((document) => {
    const kept = listIn(document);
    return typeof kept === "string" || kept.title !== title;
  });
  const all = list ? [documentOf(list), ...others] : others;
  remember(NAME, all);
  unsaved = JSON.stringify(recall(NAME, null)) !== JSON.stringify(all);
  latest.value = all;
  return !unsaved;
}

/** So that a new list never takes the place of an older one. */
export function freeTitle(wish: string, own?: string): string {
  const taken = keptLists().flatMap(({ title }) => (title === own ? [] : title));
  let title = wish;
  for (let count = 2; taken.includes(title); count++) title = `${wish.slice(0, 35)} ${count}`;
  return title;
}
