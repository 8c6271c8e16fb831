// A teacher's tables, kept in this browser so that they are found again after a reload.

import { createRoom } from "../connection/api";
import { isGame } from "../games/ids";
import { DEFAULT_SETUPS, type Setup } from "../generated/wire";
import { stored } from "../storage";

export interface Class {
  setup: Setup;
  codes: string[];
}

const kept = stored<Partial<Class>>("class", {});

export function currentClass(): Class {
  const { setup, codes } = kept.value;
  const sound = setup && isGame(setup.game) && Array.isArray(codes);
  return sound ? { setup, codes } : { setup: Object.values(DEFAULT_SETUPS)[0] as Setup, codes: [] };
}

/** As a room changes its setup: another game begins from its own defaults. */
export function changeSetup(change: Partial<Setup>): void {
  const { setup, codes } = currentClass();
  const base = change.game && isGame(change.game) ? DEFAULT_SETUPS[change.game] : setup;
  const options = { ...base.options, ...change.options };
  const settings = { ...base.settings, ...change.settings };
  kept.value = { setup: { ...setup, ...change, options, settings }, codes };
}

/** Each table is kept as soon as it is open, so a failure loses none. */
export async function openTables(count: number): Promise<void> {
  const { setup } = currentClass();
  for (let opened = 0; opened < count; opened++) {
    const code = await createRoom(setup);
    kept.value = { setup, codes: [...currentClass().codes, code] };
  }
}

export function forgetTables(): void {
  kept.value = { ...currentClass(), codes: [] };
}
