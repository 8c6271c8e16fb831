// The cards that each player has won. A view only counts them, so the page remembers their faces.

import type { View } from "../../../generated/matchsticks";
import { cardOf, type Card } from "../pieces";

/** From the bottom. A card that this page did not see being won is null, and lies face down. */
export type Pile = readonly (Card | null)[];

export function pilesAfter(
  before: readonly Pile[],
  { scores, last }: Pick<View, "scores" | "last">,
): Pile[] {
  return scores.map((score, seat) => {
    const kept = (before[seat] ?? []).slice(0, Math.max(0, score));
    const claims = last?.claims.filter((claim) => claim.seat === seat).length ?? 0;
    const gained = Array.from({ length: score - kept.length }, (_, fromTop) =>
      last && fromTop < claims ? cardOf(last.dropped) : null,
    );
    return [...kept, ...gained.reverse()];
  });
}
