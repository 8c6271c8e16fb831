// Each part of the page keeps its own messages, in every language, beside its code.

import { computed } from "@preact/signals";
import { stored } from "../storage";

export const LANGUAGES = {
  en: "English",
  fr: "Français",
  de: "Deutsch",
  es: "Español",
  ja: "日本語",
} as const;
export type Language = keyof typeof LANGUAGES;

const isLanguage = (tag: string | null): tag is Language =>
  Object.keys(LANGUAGES).includes(tag ?? "");

/** Null follows the browser. */
export const chosenLanguage = stored<Language | null>("language", null);

export const language = computed<Language>(() => {
  const wishes = globalThis.navigator?.languages ?? [];
  return [chosenLanguage.value, ...wishes.map((tag) => tag.slice(0, 2))].find(isLanguage) ?? "en";
});

/**
 * English sets the shape, so a message that another language lacks is a type error and fails the
 * build. A component that calls the result is drawn again when the language changes.
 */
export function defineWords<Words>(
  all: { en: Words } & Record<Exclude<Language, "en">, NoInfer<Words>>,
): () => Words {
  return () => all[language.value];
}

/** Keeps a name that runs right to left from reordering the sentence around it. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;
