import type { Target } from "../../../generated/fish";
import { defineWords } from "../../../language/words";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";

export const words = defineWords({ en, fr, de, es, ja });

/** What the two cards show. */
export function describe({ front, back, touch }: Target): string {
  const say = words();
  return [say.target(say.fish[front], say.back[back]), touch ? say.manner[touch] : ""]
    .join(" ")
    .trim();
}

/** A tile's name, and where it lies in a pond. */
export const tileAt = (name: string, tile: number, columns: number): string =>
  words().at(name, Math.floor(tile / columns) + 1, (tile % columns) + 1);

/** The start of a race for somebody who listens: what to find, and how it will feel. */
export const quest = (target: Target): string =>
  `${describe(target)} ${words().feels[target.back]}`;
