import { HOMES, OBJECTS } from "../../generated/thieves";
import type { Action, Hint, Item, Options, Settings, View } from "../../generated/thieves";

export type Board = Item["board"];
/** An object of the game. `Object` is taken. */
export type Thing = Item["object"];
export type AgreedNames = Settings["names"];

export interface Thieves {
  view: View;
  action: Action;
  options: Options;
  settings: Settings;
  aid: never;
  hint: Hint;
}

/** As the house is drawn: upstairs first, left to right. */
export const FLOOR_PLAN: readonly Board[] = ["bedroom", "garden", "kitchen", "living-room"];

export const homeOf = (thing: Thing): Board => HOMES[thing][0];

export const thingsOf = (board: Board): Thing[] =>
  OBJECTS.filter((thing) => homeOf(thing) === board);

export const atHome = (thing: Thing): Item => ({
  board: homeOf(thing),
  spot: HOMES[thing][1],
  object: thing,
});
