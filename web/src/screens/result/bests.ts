// The best that each of this device's players has done in real games. It knows them by name.

import type { Honours } from "../../generated/wire";
import { recall, remember } from "../../platform/storage";

const MEASURES = ["quickest", "run", "collector"] as const;
const MOST_KEPT = 60;

export type Measure = (typeof MEASURES)[number];
type Amounts = Partial<Record<Measure, number>>;

interface Kept {
  name: string;
  game: string;
  best: Amounts;
  /** The last game counted, and the bests before it, so that a reload tells the same news. */
  played: string;
  before: Amounts;
}

export interface Best {
  measure: Measure;
  amount: number;
  /** The best that this game has beaten. A first game beats none. */
  beat?: number;
}

/** A time counts as it is shown. */
export const inWholeTenths = (ms: number): number => Math.max(1, Math.round(ms / 100)) * 100;

const amountOf = (measure: Measure, feats: Honours["feats"]) => {
  const amount = feats[measure];
  return amount && measure === "quickest" ? inWholeTenths(amount) : amount;
};

/** Counts a finished game, once for each `played`, and gives the bests that it could have beaten. */
export function keepBests(name: string, game: string, played: string, feats: Honours["feats"]) {
  const stored = recall<unknown>("player-bests", []);
  const all = Array.isArray(stored) ? (stored as Kept[]) : [];
  const own = all.find((kept) => kept.name === name && kept.game === game);
  const before = (own?.played === played ? own.before : own?.best) ?? {};
  const bests = MEASURES.flatMap((measure): Best[] => {
    const [now, then] = [amountOf(measure, feats), before[measure]];
    if (!now || !then) return (now ?? then) ? [{ measure, amount: now ?? then ?? 0 }] : [];
    const better = measure === "quickest" ? now < then : now > then;
    return [better ? { measure, amount: now, beat: then } : { measure, amount: then }];
  });
  const best = Object.fromEntries(bests.map(({ measure, amount }) => [measure, amount]));
  const others = all.filter((kept) => kept !== own).slice(1 - MOST_KEPT);
  remember("player-bests", [...others, { name, game, best, played, before }]);
  return bests.filter(({ measure }) => measure in before);
}
