// Each game's code is fetched when it is first wanted.

import { signal } from "@preact/signals";
import { noteStranded } from "../session/upgrade";
import type { GameModule, GameTypes } from "../session/contract";

export type AnyGame = GameModule<GameTypes>;

const loaders = import.meta.glob<AnyGame>("./*/index.ts", { import: "default" });
const settled = signal<Record<string, AnyGame | "failed">>({});
const asked = new Set<string>();

/** Undefined while it loads. A component that calls this is drawn again when it has come. */
export function gameModule(game: string): AnyGame | "failed" | undefined {
  if (!asked.has(game)) {
    asked.add(game);
    void (loaders[`./${game}/index.ts`]?.() ?? Promise.reject(new Error(game)))
      .catch(() => {
        noteStranded();
        return "failed" as const;
      })
      .then((module) => (settled.value = { ...settled.peek(), [game]: module }));
  }
  return settled.value[game];
}

/** For parts that a screen can do without. */
export function gameIfLoaded(game: string): AnyGame | undefined {
  const module = gameModule(game);
  return module === "failed" ? undefined : module;
}
