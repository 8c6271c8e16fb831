// What each slot shows at a moment of the game.

import type { RoundResult, View } from "../../../generated/matchsticks";
import { cardOf, sticksOn, type Card, type Colour } from "../pieces";

export interface Place {
  card: Card | null;
  /** The seat that has claimed the card. */
  claimedBy: number | undefined;
  /** The seats whose latest wrong tap was here. */
  wrongBy: number[];
  /** The card matched, and nobody took it. */
  missed: boolean;
}

/** The round to look back on, during the scene that follows it. */
export const resultOf = (view: View, stage: string): RoundResult | null =>
  stage === "result" ? view.last : null;

/** A view's table is refilled as the round ends, so a result puts the claimed cards back. */
export function placesOf(view: View, result: RoundResult | null): Place[] {
  return view.table.map((card, slot) => {
    const claimedBy = (result ?? view).claims.find((claim) => claim.slot === slot)?.seat;
    const matched = result !== null && result.matching.includes(slot);
    return {
      card: matched ? cardOf(result.dropped) : card,
      claimedBy,
      wrongBy: view.wrong_taps.filter((tap) => tap.slot === slot).map((tap) => tap.seat),
      missed: matched && claimedBy === undefined,
    };
  });
}

/** Whether a seat used two hands in this round, and so keeps none of its claims. */
export const forfeits = ({ fines }: RoundResult, seat: number): boolean =>
  fines.some((fine) => fine.seat === seat && fine.two_hands);

/** The slots that have had a new card since the last race. */
export const refilled = (view: View): number[] =>
  (view.last?.claims ?? []).map((claim) => claim.slot).filter((slot) => view.table[slot]);

/** The size of the draw pile. A result shows it as it was before the fines and the refill. */
export function drawPileOf(view: View, result: RoundResult | null): number {
  if (!result) return view.draw_pile;
  const fined = result.fines.reduce((sum, fine) => sum + fine.cards, 0);
  return view.draw_pile + refilled(view).length - fined;
}

/** The first slot after this one, going round, whose card shows the colour. */
export function nextShowing(table: View["table"], after: number, colour: Colour): number {
  const slots = table.map((_, index) => (after + 1 + index) % table.length);
  return slots.find((slot) => table[slot] && sticksOn(table[slot]).includes(colour)) ?? after;
}
