// What the eye sees happen at the table, in words for a screen reader.

import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../generated/fish";
import { announce } from "../../senses/speech";
import { words } from "./words";

export type Doings = Pick<View, "placed" | "missing" | "gifts" | "guessed">;

/** One update can bring the moves of several players. `names` go by seat. */
export function news(before: Doings, after: Doings, names: readonly string[]): string[] {
  const say = words();
  const name = (seat: number) => names.at(seat) ?? "";
  const added = (seatsOf: (doings: Doings) => readonly number[]) =>
    seatsOf(after).filter((seat) => !seatsOf(before).includes(seat));
  return [
    ...added(({ placed }) => placed.map(({ seat }) => seat)).map((s) => say.hasPlaced(name(s))),
    ...added(({ missing }) => missing).map((seat) => say.foundNone(name(seat))),
    // A gift is listed under the player who got it, from the one on their right.
    ...added(({ gifts }) => gifts.map(({ seat }) => seat)).map((seat) =>
      say.hasGiven(name(seat - 1), name(seat)),
    ),
    ...added(({ guessed }) => guessed).map((seat) => say.hasGuessed(name(seat))),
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
