// The lid of each game's box: all that the page knows of a game before it loads the module.

import type { ComponentType } from "preact";
import { words } from "../platform/language/words";
import type { Paint } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import type { GameId } from "../session/gameIds";

const LOOKS: Record<GameId, { paint: Paint; icon: IconName; hasSenseCheck?: true }> = {
  matchsticks: { paint: "coral", icon: "eye" },
  fish: { paint: "sea", icon: "hand", hasSenseCheck: true },
  thieves: { paint: "plum", icon: "moon" },
};

const covers = import.meta.glob<ComponentType>("./*/Cover.tsx", { eager: true, import: "default" });

/** Only a server that is newer than this page can name a game that is not here. */
export function lid(game: string) {
  const { title, blurb } = words().lid[game as GameId] ?? { title: game, blurb: "" };
  return { title, blurb, Cover: covers[`./${game}/Cover.tsx`], ...LOOKS[game as GameId] };
}
