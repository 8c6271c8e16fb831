// The sticks and the cards, as the views write them.

import type { Action, COLOURS, Hint, Options, Settings, View } from "../../generated/matchsticks";
import { STICKS_ON } from "../../generated/matchsticks";

export type Colour = (typeof COLOURS)[number];
export type Pair = readonly [Colour, Colour];
/** Two colours in alphabetical order, such as "blue-red". */
export type Card = string;

export interface Types {
  view: View;
  action: Action;
  options: Options;
  settings: Settings;
  aid: undefined;
  hint: Hint;
}

export const CARDS: Card[] = Object.keys(STICKS_ON);

export const sticksOn = (card: Card): Pair => STICKS_ON[card as keyof typeof STICKS_ON];

export const cardOf = (sticks: Pair): Card => [...sticks].sort().join("-");
