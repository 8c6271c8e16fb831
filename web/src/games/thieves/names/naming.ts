// How the page speaks of things, in the player's language and by the table's own names.

import { effect } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Item } from "../../../generated/thieves";
import { listOf } from "../../../platform/language/format";
import { isolate, language, words } from "../../../platform/language/words";
import { Looks } from "../houses/look";
import type { AgreedNames, Board, Thing } from "../pieces";
import { isBlank, tidyName } from "./spelling";
import { usualNames } from "./understand";
import { loadWordList } from "./vocabulary";

effect(() => void loadWordList(language.value));

export const Agreed = createContext<AgreedNames>({});

export const usualName = (thing: Thing): string => usualNames(thing, language.value)[0] ?? thing;

export interface Naming {
  name: (thing: Thing) => string;
  board: (board: Board) => string;
  list: (things: readonly Thing[]) => string;
  /** A room in words: its name, and those of the items that stand in it. */
  room: (board: Board, items: readonly Item[]) => string;
}

export function useNaming(): Naming {
  const agreed = useContext(Agreed);
  const look = useContext(Looks);
  const say = words().thieves;
  const name = (thing: Thing) => {
    const ours = agreed[thing] ?? "";
    // A room that an earlier release stored may hold a blank name.
    return isBlank(ours) ? (look?.name(thing) ?? usualName(thing)) : isolate(tidyName(ours));
  };
  const board = (board: Board) => look?.board(board) ?? say.boards[board];
  const list = (things: readonly Thing[]) => listOf(things.map(name)) || say.nothing;
  const room = (room: Board, items: readonly Item[]) => {
    const things = items.filter((item) => item.board === room).map((item) => item.object);
    return say.labelled({ label: board(room), what: list(things) });
  };
  return { name, board, list, room };
}
