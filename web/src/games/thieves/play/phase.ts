import type { Hint, View } from "../../../generated/thieves";
import type { LiveStage, ScreenProps } from "../../../session/contract";
import type { Thieves } from "../pieces";
import { marked, type Marks } from "../house/House";
import type { Person, Standings } from "../house/Scene";

/** What each phase of a turn is drawn from, in a room and in a game alone. */
export interface PhaseProps {
  /** What whoever looks at the screen at this moment may see. */
  view: View;
  /** The seats that they act for. */
  seats: readonly number[];
  standings: Standings;
  stage: Pick<LiveStage, "beganAt" | "endsAt">;
  act: ScreenProps<Thieves>["act"];
  hint?: Hint;
  /** A child who may not read is new to this game, so a hand shows each touch. */
  guided?: boolean;
}

export const standingsOf = ({ won, turn, turns }: View, people: readonly Person[]): Standings => ({
  people,
  won,
  turn,
  turns,
});

/** Those of the turn in `view.last`. The view is already the next turn's, if there is one. */
export const lastStandingsOf = (view: View, people: readonly Person[]): Standings => ({
  ...standingsOf(view, people),
  turn: view.phase === "over" ? view.turn : view.turn - 1,
});

export const sacksOf = ({ view, standings }: Pick<PhaseProps, "view" | "standings">) => ({
  people: standings.people,
  family: view.family,
  quota: view.quota,
  counts: view.in_hand,
  loot: view.loot,
});

export const safeMarks = ({ hint }: PhaseProps): Marks => marked(hint?.faded ?? [], "safe");

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
