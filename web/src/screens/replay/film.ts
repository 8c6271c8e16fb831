// A review's frames hold only what changes. This makes each of them whole again.

import type { GameTypes } from "../../session/contract";
import type { PhotoFinish, PlayerView, Review } from "../../generated/wire";
import { AVATARS } from "../../generated/wire";

const PLAIN_MS = 750;
const SCORING_MS = 1_800;
const PHOTO_FINISH_MS = 2_800;

export interface Moment {
  action: unknown;
  /** Who acted, and after how long if it was a race. */
  seat: number | undefined;
  ms: number | null;
  view: GameTypes["view"];
  hands: GameTypes["view"][];
  finish: PhotoFinish | undefined;
  /** How long it stays on the screen while the replay plays. */
  holdMs: number;
}

export function momentsOf({ frames, photo_finishes }: Review): Moment[] {
  const finishes = new Map(photo_finishes.map((finish) => [finish.action + 1, finish]));
  let view: Moment["view"] = { scores: [], winners: [] };
  return frames.map(({ action, ms, view: changes, hands }, number) => {
    view = { ...view, ...changes };
    const finish = finishes.get(number);
    return {
      action,
      seat: (action as { seat?: number } | null)?.seat,
      ms,
      view,
      hands: hands.map((secrets) => ({ ...view, ...secrets })),
      finish,
      holdMs: finish ? PHOTO_FINISH_MS : "scores" in changes ? SCORING_MS : PLAIN_MS,
    };
  });
}

type Face = Pick<PlayerView, "name" | "avatar"> & Partial<Pick<PlayerView, "bot" | "stand_in">>;

/** What is known of how a record's players look. The record itself has only their names. */
export interface Faces {
  /** That very game's players, by seat. */
  seated?: readonly Face[] | undefined;
  /** Otherwise, people who may have played in it. */
  known?: readonly Face[];
}

export function playersOf({ players }: Review, { seated, known = [] }: Faces): PlayerView[] {
  const animals = [...Array(AVATARS).keys()];
  const free = animals.filter((avatar) => !known.some((face) => face.avatar === avatar));
  const unclaimed = new Map(known.map((face) => [face.name, face]));
  return players.map(({ name }, seat) => {
    const face = seated?.[seat] ?? unclaimed.get(name);
    unclaimed.delete(name);
    return {
      id: seat,
      name,
      avatar: face?.avatar ?? free.shift() ?? seat % AVATARS,
      bot: face?.stand_in ? null : (face?.bot ?? null),
      stand_in: false,
      connection: "good",
      handicap_ms: 0,
      loading: false,
      little: false,
      trophies: {},
    };
  });
}
