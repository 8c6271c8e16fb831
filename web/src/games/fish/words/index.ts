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

/** The start of a race for somebody who listens: what to find, and how it will feel. */
export const quest = (target: Target): string =>
  `${describe(target)} ${words().feels[target.back]}`;
