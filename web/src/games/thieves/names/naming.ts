// How the page speaks of things, in the player's language and by the table's own names.

import { effect } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Item } from "../../../generated/thieves";
import { listOf } from "../../../platform/language/format";
import { isolate, language, words } from "../../../platform/language/words";
import type { AgreedNames, Board, Thing } from "../pieces";
import { isBlank, tidyName } from "./spelling";
import { usualNames } from "./understand";
import { loadWordList } from "./vocabulary";

effect(() => void loadWordList(language.value));

export const Agreed = createContext<AgreedNames>({});

export const usualName = (thing: Thing): string => usualNames(thing, language.value)[0] ?? thing;

export interface Naming {
  name: (thing: Thing) => string;
  list: (things: readonly Thing[]) => string;
  /** A room in words: its name, and those of the items that stand in it. */
  room: (board: Board, items: readonly Item[]) => string;
}

export function useNaming(): Naming {
  const agreed = useContext(Agreed);
  const say = words().thieves;
  const name = (thing: Thing) => {
    const ours = agreed[thing] ?? "";
    // A room that an earlier release stored may hold a blank name.
    return isBlank(ours) ? usualName(thing) : isolate(tidyName(ours));
  };
  const list = (things: readonly Thing[]) => listOf(things.map(name)) || say.nothing;
  const room = (board: Board, items: readonly Item[]) => {
    const things = items.filter((item) => item.board === board).map((item) => item.object);
    return say.labelled({ label: say.boards[board], what: list(things) });
  };
  return { name, list, room };
}
