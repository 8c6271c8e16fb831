// The lid of each game's box: all that the page knows of a game before it loads the module.

import type { ComponentType } from "preact";
import { defineWords } from "../language/words";
import type { Paint } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import type { GameId } from "./ids";

const LOOKS: Record<GameId, { paint: Paint; icon: IconName; hasSenseCheck?: true }> = {
  matchsticks: { paint: "coral", icon: "eye" },
  fish: { paint: "sea", icon: "hand", hasSenseCheck: true },
  thieves: { paint: "plum", icon: "moon" },
};

const words = defineWords<Record<GameId, [title: string, blurb: string]>>({
  en: {
    matchsticks: ["Matchsticks", "Two sticks drop. Spot their card first!"],
    fish: ["Feel the Fish", "Rub the fish. Find the one that feels right!"],
    thieves: ["Stop, Thief", "Look, sleep, wake up. What is missing?"],
  },
  fr: {
    matchsticks: ["Les Allumettes", "Deux bâtons tombent. Trouve vite leur carte\u00a0!"],
    fish: ["Touche-Poisson", "Frotte les poissons. Trouve le bon du bout du doigt\u00a0!"],
    thieves: ["Au voleur\u00a0!", "Regarde, dors, réveille-toi. Que manque-t-il\u00a0?"],
  },
  de: {
    matchsticks: ["Hölzchen", "Zwei Hölzchen fallen. Finde ihre Karte zuerst!"],
    fish: ["Fühl den Fisch", "Reib die Fische. Welcher fühlt sich richtig an?"],
    thieves: ["Haltet den Dieb", "Schauen, schlafen, aufwachen. Was fehlt?"],
  },
  es: {
    matchsticks: ["Palitos", "Caen dos palitos. ¡Encuentra su carta antes que nadie!"],
    fish: ["Toca el pez", "Frota los peces. ¡Encuentra el bueno con el dedo!"],
    thieves: ["¡Al ladrón!", "Mira, duerme, despierta. ¿Qué falta?"],
  },
  ja: {
    matchsticks: ["マッチぼう", "おちた 2ほんと おなじ カードを みつけよう！"],
    fish: ["さわって おさかな", "さかなを こすって、おなじ てざわりを さがそう！"],
    thieves: ["まて、どろぼう", "みて、ねて、おきたら、なにが ない？"],
  },
});

const covers = import.meta.glob<ComponentType>("./*/Cover.tsx", { eager: true, import: "default" });

/** Only a server that is newer than this page can name a game that is not here. */
export function lid(game: string) {
  const [title, blurb] = words()[game as GameId] ?? [game, ""];
  return { title, blurb, Cover: covers[`./${game}/Cover.tsx`], ...LOOKS[game as GameId] };
}
