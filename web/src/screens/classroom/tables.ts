// A teacher's tables, kept in this browser so that they are found again after a reload.

import { isGame, type GameId } from "../../session/gameIds";
import { PRESET_SETUPS, PRESETS, type Setup } from "../../generated/wire";
import { createRoomAsking } from "../../session/password";
import { route } from "../../session/route";
import { stored } from "../../platform/storage";

export interface Class {
  setup: Setup;
  codes: string[];
  /** Every table was opened for a class. An earlier release opened ordinary rooms. */
  lasting: boolean;
}

const kept = stored<Partial<Class>>("class", {});

export function currentClass(): Class {
  const { setup, codes, lasting } = kept.value;
  if (setup && isGame(setup.game) && Array.isArray(codes)) {
    const preset = PRESETS.find((each) => each === setup.preset) ?? "classic";
    return { setup: { ...setup, preset }, codes, lasting: lasting === true || codes.length === 0 };
  }
  return { setup: Object.values(PRESET_SETUPS)[0]?.classic as Setup, codes: [], lasting: true };
}

/** As a room changes its setup: another game or preset begins from the preset's choices. */
export function changeSetup(change: Partial<Setup>): void {
  const { setup, ...tables } = currentClass();
  const { game, preset } = { ...setup, ...change };
  const fresh = PRESET_SETUPS[game as GameId][preset];
  const base = change.game || change.preset ? fresh : setup;
  const options = { ...base.options, ...change.options };
  const settings = { ...base.settings, ...change.settings };
  const rest = change.preset ? fresh : setup;
  kept.value = { setup: { ...rest, ...change, options, settings }, ...tables };
}

/** Each table is kept as soon as it is open, so a failure loses none. */
export async function openTables(count: number): Promise<void> {
  const { setup } = currentClass();
  for (let opened = 0; opened < count; opened++) {
    const code = await createRoomAsking(
      { ...setup, class: true },
      () => route.peek().at === "class",
    );
    if (!code) return;
    const { codes, lasting } = currentClass();
    kept.value = { setup, codes: [...codes, code], lasting };
  }
}

export function forgetTables(): void {
  kept.value = { ...currentClass(), codes: [] };
}
