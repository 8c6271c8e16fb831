// The sticks and the cards, as the views write them.

import type { Action, COLOURS, Options, Settings, View } from "../../generated/matchsticks";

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
}

export const cardOf = (sticks: Pair): Card => [...sticks].sort().join("-");

export const sticksOn = (card: Card): Pair => card.split("-") as [Colour, Colour];

/** Every different card that these colours make. */
export const cardsOf = (colours: readonly Colour[]): Card[] =>
  colours.flatMap((one, index) => colours.slice(index).map((other) => cardOf([one, other])));
