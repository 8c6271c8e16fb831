import type { Target } from "../../generated/fish";
import { words } from "../../platform/language/words";

/** What the two cards show. */
export function describe({ front, back, touch }: Target): string {
  const say = words().fish;
  return [
    say.target({ fish: say.fish[front], back: say.back[back] }),
    touch ? say.manner[touch] : "",
  ]
    .join(" ")
    .trim();
}

/** A tile's name, and where it lies in a pond. */
export const tileAt = (name: string, tile: number, columns: number): string =>
  words().fish.at({
    tile: name,
    row: Math.floor(tile / columns) + 1,
    column: (tile % columns) + 1,
  });

/** The start of a race for somebody who listens: what to find, and how it will feel. */
export const quest = (target: Target): string =>
  `${describe(target)} ${words().fish.feels[target.back]}`;
