// The page's words, in the reader's language. They are in web/languages, and only one is loaded.

import { computed, signal } from "@preact/signals";
import { LANGUAGES, type Words } from "../../generated/words";
import { stored } from "../storage";
import { bestOf } from "./tags";

/** Null follows the browser. */
export const chosenLanguage = stored<string | null>("language", null);

export const wantedLanguage = computed(() => {
  const wishes = [chosenLanguage.value ?? [], globalThis.navigator?.languages ?? []].flat();
  return bestOf(Object.keys(LANGUAGES), wishes) ?? "en";
});

const loaders = import.meta.glob<{ default: object; direction: string }>(
  "../../generated/languages/*.js",
);
const WORDLESS = { tag: "en", direction: "ltr", words: {} as Words };
const loaded = signal(WORDLESS);

/** The tag of the language that is on the screen. */
export const language = computed(() => loaded.value.tag);
export const direction = computed(() => loaded.value.direction);

/** A component that calls this is drawn again when the language changes. */
export const words = (): Words => loaded.value.words;

/** The compiler makes a function of every message. One that takes nothing is used as its text. */
function settled(part: object): unknown {
  if (typeof part === "function") return part.length ? part : part();
  return Object.fromEntries(Object.entries(part).map(([name, inner]) => [name, settled(inner)]));
}

/** It is shown if it is still wanted when it comes, or if the page has no words yet. */
export async function loadLanguage(tag: string): Promise<void> {
  if (loaded.peek() !== WORDLESS && loaded.peek().tag === tag) return;
  const module = await loaders[`../../generated/languages/${tag}.js`]?.();
  if (module && (tag === wantedLanguage.peek() || loaded.peek() === WORDLESS))
    loaded.value = { tag, direction: module.direction, words: settled(module.default) as Words };
}

/** Keeps a name that runs right to left from reordering the sentence around it. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;
