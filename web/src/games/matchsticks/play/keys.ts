// The keys of a race. They go by position, and E, S, D, F lie alike on English, French and German
// keyboards, which W, A, S, D do not.

import type { Step } from "../table/layout";

export interface Keys {
  steps: Partial<Record<string, Step>>;
  take: string[];
  /** For a picture of them: up, left, down, right, take. */
  caps: string[];
}

const steps = (up: string, left: string, down: string, right: string): Keys["steps"] => ({
  [up]: [0, -1],
  [left]: [-1, 0],
  [down]: [0, 1],
  [right]: [1, 0],
});

const LEFT: Keys = {
  steps: steps("KeyE", "KeyS", "KeyD", "KeyF"),
  take: ["Space"],
  caps: ["E", "S", "D", "F", "␣"],
};
const RIGHT: Keys = {
  steps: steps("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"),
  take: ["Enter", "NumpadEnter"],
  caps: ["↑", "←", "↓", "→", "↵"],
};

/** For the first two players of a device. */
export const SHARED_KEYS = [LEFT, RIGHT];
export const OWN_KEYS: Keys = {
  caps: RIGHT.caps,
  steps: { ...LEFT.steps, ...RIGHT.steps },
  take: [...LEFT.take, ...RIGHT.take],
};

/** The browser's own shortcuts are left alone. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** Which digit a key is, from 0 for "1". Any other key gives NaN. */
export const digitOf = ({ code }: KeyboardEvent): number =>
  Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1;
