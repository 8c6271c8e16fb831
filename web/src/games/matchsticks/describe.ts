import { words } from "../../platform/language/words";
import { sticksOn, type Card, type Pair } from "./pieces";

export function sayPair([one, other]: Pair): string {
  const { and, colours } = words().matchsticks;
  return and({ one: colours[one], other: colours[other] });
}

export const sayCard = (card: Card): string => sayPair(sticksOn(card));
