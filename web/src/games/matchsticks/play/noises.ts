// The sounds that only Matchsticks makes.

import { play } from "../../../platform/senses/sound";

const knock = (hz: number, afterMs: number, volume: number) =>
  ({ hz, toHz: hz * 0.7, ms: 55, afterMs, volume }) as const;

export const noises = {
  /** Two wooden sticks land and bounce. */
  clatter: () =>
    play(knock(1250, 0, 0.4), knock(940, 35, 0.35), knock(1180, 130, 0.16), knock(900, 190, 0.1)),
  /** Somebody else has a card. */
  snatch: () => play({ hz: 500, toHz: 330, ms: 130, volume: 0.18 }),
  shrug: () => play({ hz: 392, ms: 180 }, { hz: 311, ms: 300, afterMs: 170 }),
  whoosh: () => play({ hz: 300, toHz: 1100, ms: 320, wave: "sine", volume: 0.1 }),
  deal: () => play(knock(620, 0, 0.12)),
  ice: () => play({ hz: 2400, ms: 60, wave: "sine", volume: 0.08 }),
};
