// What the room's help means for a seat.

import type { Touch } from "../../../generated/matchsticks";
import type { ScreenProps } from "../../../session/contract";
import type { Types } from "../pieces";

/** The help of a race, as the table shows it. */
export interface Aids {
  /** Slots that cannot match. */
  faded: readonly number[];
  /** Slips that were let pass. */
  tried: readonly Touch[];
  /** Taps that have landed, and wait out somebody's head start. */
  held: readonly Touch[];
}

type HeadStarts = ScreenProps<Types>["headStarts"];

/** Whether somebody else has a longer head start, so that this seat's taps count later. */
export const isHeldBack = (headStarts: HeadStarts, seat: number): boolean =>
  Object.values(headStarts).some((ms) => ms > (headStarts[seat] ?? 0));

export const seatsAhead = (headStarts: HeadStarts): number[] =>
  Object.entries(headStarts).flatMap(([seat, ms]) => (ms > 0 ? Number(seat) : []));
