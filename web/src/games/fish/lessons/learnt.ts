// Each thing is taught where it first comes, and never holds the game up.

import { stored } from "../../../platform/storage";
import type { Manner } from "../../../platform/senses/touch";

export type Lesson = NonNullable<Manner> | "rub" | "missing" | "give" | "guess" | "starry";

/** Enough to have felt a back, and still about a second of rubbing. */
export const PULSES_TO_KNOW = 3;

const learnt = stored<Partial<Record<Lesson, boolean>>>("fish-lessons", {});

export const isNew = (lesson: Lesson): boolean => !learnt.value[lesson];

export function learn(lesson: Lesson): void {
  if (!learnt.peek()[lesson]) learnt.value = { ...learnt.peek(), [lesson]: true };
}
