// What the eye sees happen at the table, in words for a screen reader.

import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { announce } from "../../../platform/senses/speech";

export type Doings = Pick<View, "placed" | "missing" | "gifts" | "guessed">;

/** One update can bring the moves of several players. `names` go by seat. */
export function news(before: Doings, after: Doings, names: readonly string[]): string[] {
  const say = words().fish;
  const name = (seat: number) => names.at(seat) ?? "";
  const added = (seatsOf: (doings: Doings) => readonly number[]) =>
    seatsOf(after).filter((seat) => !seatsOf(before).includes(seat));
  return [
    ...added(({ placed }) => placed.map(({ seat }) => seat)).map((s) =>
      say.hasPlaced({ name: name(s) }),
    ),
    ...added(({ missing }) => missing).map((seat) => say.foundNone({ name: name(seat) })),
    // A gift is listed under the player who got it, from the one on their right.
    ...added(({ gifts }) => gifts.map(({ seat }) => seat)).map((seat) =>
      say.hasGiven({ giver: name(seat - 1), receiver: name(seat) }),
    ),
    ...added(({ guessed }) => guessed).map((seat) => say.hasGuessed({ name: name(seat) })),
  ];
}

export function useNews(view: Doings, names: readonly string[]): void {
  const before = useRef(view);
  useEffect(() => {
    const lines = news(before.current, view, names);
    before.current = view;
    if (lines.length) announce(lines.join(" "));
  }, [view]);
}
