// A sheet that was printed before there were classes. Its tables are rooms of their own.

import type { Setup } from "../../generated/wire";
import { stored } from "../../platform/storage";
import { isGame } from "../../session/gameIds";

interface Sheet {
  setup: Setup;
  codes: string[];
  /** Its codes outlast a summer. */
  lasting?: boolean;
}

const kept = stored<Partial<Sheet>>("class", {});

export function earlierSheet(): Sheet | undefined {
  const { setup, codes, lasting } = kept.value;
  return setup && isGame(setup.game) && Array.isArray(codes)
    ? { setup, codes, lasting }
    : undefined;
}

export function forgetEarlierTables(): void {
  kept.value = { ...kept.value, codes: [] };
}
