// What the page asks of a game. A game draws views and sends intentions: it knows no rules.

import type { ComponentType } from "preact";
import type { PlayerView, Reason, Stage } from "../generated/wire";

/** A game's generated types. */
export interface GameTypes {
  view: { scores: number[]; winners: number[] };
  action: unknown;
  options: unknown;
  settings: unknown;
  aid: unknown;
  hint?: unknown;
}

/** Times are on the clock of `performance.now()` and `event.timeStamp`. */
export interface LiveStage extends Pick<Stage, "id" | "name" | "open" | "race"> {
  beganAt: number;
  /** Null when there is no time limit. */
  endsAt: number | null;
}

export interface ScreenProps<T extends GameTypes> {
  /** With one seat here, that seat's view. With none or several, what every seat may know. */
  view: T["view"];
  /** With several seats here, the view of each. Its secrets go behind a hand-over cover. */
  hands: T["view"][];
  /** The seats that this device holds. A TV or a spectator holds none. */
  seats: number[];
  /** By seat. */
  players: PlayerView[];
  stage: LiveStage;
  options: T["options"];
  settings: T["settings"];
  aid: T["aid"] | undefined;
  /** How the help narrows the task, for all who look at this screen. */
  hint: T["hint"] | undefined;
  /** One for each of `hands`, and as secret. Empty while there is no help. */
  hints: (T["hint"] | undefined)[];
  /** By little seat: for how many ms the others are held back in this race. */
  headStarts: Record<number, number>;
  /** By seat: until when a mistake or a handicap keeps it from racing. */
  frozenUntil: Record<number, number>;
  /**
   * Send an action. In a race, pass the `timeStamp` of the event that decided it.
   * The promise gives null or the reason for a refusal, in the same render as the view that
   * shows the verdict. The page tells the player of a refusal, unless it is listed in `quiet`.
   */
  act: (
    action: T["action"],
    how?: { at?: number; quiet?: readonly Reason[] },
  ) => Promise<Reason | null>;
  /**
   * For a touch in a race whose action is sent later, with this time. The referee is kept waiting
   * until the result is called, or for a moment at most.
   */
  hold?: (at: number) => () => void;
}

export interface SetupProps<T extends GameTypes> {
  options: T["options"];
  settings: T["settings"];
  /** Only the host may change them. */
  editable: boolean;
  change: (change: { options?: Partial<T["options"]>; settings?: Partial<T["settings"]> }) => void;
}

/** A finished game, just after one action, with its secrets revealed. */
export interface ReplayProps<T extends GameTypes> {
  view: T["view"];
  /** The view of every seat. */
  hands: T["view"][];
  players: PlayerView[];
  options: T["options"];
  /** Those of the room in which it is watched, or else the defaults. The house is the record's. */
  settings: T["settings"];
  aid: T["aid"] | undefined;
  /** Null at the deal. */
  action: T["action"] | { do: "close" } | null;
}

/** Each component but `Setup` fills a box that is a CSS size container and does not scroll. */
export interface GameModule<T extends GameTypes> {
  Screen: ComponentType<ScreenProps<T>>;
  /** The game's options and settings in the lobby, and what players look at before a game. */
  Setup: ComponentType<SetupProps<T>>;
  /** A first round of under a minute, played on this device alone, that needs no reading. */
  Tutorial: ComponentType<{ onDone: () => void }>;
  /** A short game alone that gets harder, with personal bests. */
  Practice: ComponentType<{ onDone: () => void }>;
  Replay: ComponentType<ReplayProps<T>>;
  /** Finds out which of the senses that the game uses work on this device. */
  SenseCheck?: ComponentType<{ onDone: () => void }>;
  /** In a replay, the pieces that one player forgot, in pictures. It may be of any height. */
  Forgotten?: ComponentType<{ pieces: string[]; settings: T["settings"] }>;
  /** Whether all that these settings need has come. Asking fetches it, and draws the asker again. */
  isReady?: (settings: T["settings"]) => boolean;
  /** For a teacher: the pieces that a class forgot, with their words and how often. */
  Missed?: ComponentType<{ missed: [piece: string, times: number][]; settings: T["settings"] }>;
  /** A line or two in the result, for a win that the scores alone do not explain. */
  Outcome?: ComponentType<{ view: T["view"]; players: PlayerView[] }>;
}
