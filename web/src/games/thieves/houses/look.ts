// How the house looks and what its things are called, where that is not as in the plain home.
// A first game loads only this file and `InHouse`. The rest of the folder comes when it is wanted.

import { signal } from "@preact/signals";
import { createContext, type ComponentType, type JSX } from "preact";
import type { House, Settings } from "../../../generated/thieves";
import { language } from "../../../platform/language/words";
import { noteStranded } from "../../../session/upgrade";
import type { Place } from "../art/spots";
import { hasWordList } from "../names/vocabulary";
import type { AgreedNames, Board, Thing } from "../pieces";

export interface Look {
  /** Of the names. */
  language: string;
  rooms: Record<Board, JSX.Element>;
  places: Record<Thing, Place>;
  draw: (thing: Thing) => JSX.Element;
  name: (thing: Thing) => string;
  board: (board: Board) => string;
  understand: (text: string, agreed: AgreedNames) => Thing | null;
  /** Only where the words are there to be learnt. */
  lesson?: {
    direction: "ltr" | "rtl";
    say: (name: string) => void;
    Label: ComponentType<{ thing: Thing; speaks: boolean; revealed: boolean }>;
  };
}

/** Null in the plain home. */
export const Looks = createContext<Look | null>(null);

/** A table's agreed names are for the home's objects: Mr Cuddles is no cow, and no French. */
export const hasUsualNames = (house?: House | null): boolean =>
  (house?.id ?? "home") === "home" && !house?.language && !Object.keys(house?.words ?? {}).length;

const settled = signal<Record<string, Look | "failed">>({});
const asked = new Set<string>();

/** Undefined while it loads. A component that calls this is drawn again when it has come. */
export function lookOf(house?: House | null): Look | null | "failed" | undefined {
  if (!house || (hasUsualNames(house) && !house.captions)) return null;
  const key = language.value + JSON.stringify(house);
  if (!asked.has(key)) {
    asked.add(key);
    const pageLanguage = language.value;
    void import("./furnish")
      .then(({ furnish }) => furnish(house, pageLanguage))
      .catch(() => (noteStranded(), "failed" as const))
      .then((look) => (settled.value = { ...settled.peek(), [key]: look }));
  }
  return settled.value[key];
}

/** Whether a game with these settings could be drawn now. Asking fetches what is lacking. */
export const isReady = ({ house }: Settings): boolean =>
  typeof lookOf(house) === "object" && hasWordList(language.value);
