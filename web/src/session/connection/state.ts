// What the page knows of a room, and how an update changes that.

import type { GameTypes, LiveStage } from "../contract";
import type {
  Overview,
  PhotoFinish,
  PlayView,
  RoomView,
  Stage,
  Update,
} from "../../generated/wire";

/** A stage whose end moves by more than lag explains has begun again. */
const RETIME_MS = 1_500;

type View = GameTypes["view"];

export interface Play {
  stage: LiveStage;
  view: View;
  hands: View[];
  hint: unknown;
  hints: unknown[];
  headStarts: Record<string, number>;
  /** The scores to show: a scene tells how points were won before the chips count them. */
  scores: number[];
  /** By seat, on the stopwatch. */
  frozenUntilMs: Record<string, number>;
  photoFinish: PhotoFinish | null;
  /** The seats whose own move the game waits for while they are away. */
  missed: number[];
  /** Which of the page's sockets brought it. */
  socket: number;
  /** When that socket first brought this stage, as open or as closed as it is now. */
  arrivedAt: number;
}

export interface RoomState {
  room?: RoomView;
  play?: Play;
  aid?: unknown;
  /** The latest of this game, also while the table is hidden. */
  scores?: number[];
  /** Only a teacher has one. */
  overview?: Overview;
}

/** Tells a room's games apart, and those of a class's tables. */
export const gameOf = (room?: RoomView): string => `${room?.in_class?.table}.${room?.games}`;

export function applyUpdate(
  before: RoomState,
  update: Update,
  socket: number,
  now: number,
): RoomState {
  if (!update.room && !update.play && update.aid == null && !update.overview) return before;
  const room = update.room ?? before.room;
  const sameGame = room?.phase !== "lobby" && gameOf(room) === gameOf(before.room);
  const shown = sameGame && !room?.paused && !room?.waiting;
  const kept = shown && before.play?.socket === socket ? before.play : undefined;
  const play = update.play ? readPlay(update.play, kept, socket, now) : kept;
  return {
    room,
    play,
    overview: update.overview ?? before.overview,
    aid: update.aid ?? (sameGame ? before.aid : undefined),
    scores: play?.scores ?? room?.scores ?? (sameGame ? before.scores : undefined),
  };
}

function readPlay(play: PlayView, before: Play | undefined, socket: number, now: number): Play {
  const view = play.view as unknown as View;
  const settled = play.stage.open || play.stage.name === "over";
  const known = before?.stage.id === play.stage.id && before.stage.open === play.stage.open;
  return {
    stage: timeStage(play.stage, before?.stage, now),
    view,
    hands: (play.hands ?? []) as unknown as View[],
    hint: play.hint ?? undefined,
    hints: (play.hints ?? []).map((hint) => hint ?? undefined),
    headStarts: play.head_starts_ms ?? {},
    scores: before && !settled ? before.scores : view.scores,
    frozenUntilMs: play.frozen_until_ms ?? {},
    photoFinish: play.photo_finish ?? null,
    missed: play.missed ?? [],
    socket,
    arrivedAt: known ? before.arrivedAt : now,
  };
}

/** A stage keeps its first times, so that jitter does not shake what is drawn from them. */
function timeStage(stage: Stage, before: LiveStage | undefined, now: number): LiveStage {
  const { id, name, open, race, ms_left, ms_total } = stage;
  const endsAt = ms_left === null ? null : now + ms_left;
  const drift = Math.abs((before?.endsAt ?? -Infinity) - (endsAt ?? -Infinity));
  if (before?.id === id && before.open === open && !(drift > RETIME_MS)) return before;
  const beganAt = endsAt === null || ms_total === null ? now : endsAt - ms_total;
  return { id, name, open, race, beganAt, endsAt };
}
