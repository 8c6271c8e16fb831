// Turns the path of a finger over a relief into pulses. It has no clock, screen or motor of its
// own. Lengths are hundredths of a tile's side, and speeds are those lengths a second.

export type Point = readonly [x: number, y: number];
type Ridge = readonly Point[];

/** See `lookalive.games.fish.relief`. */
export interface Relief {
  ridges: readonly Ridge[];
  width: number;
  beat_ms: readonly number[];
  rest_ms: number;
}

export const MANNERS = ["portrait", "landscape", "dab"] as const;

/** A How-to-Touch card. Null allows everything. */
export type Manner = (typeof MANNERS)[number] | null;

/** It starts at once, and cuts short the one before. */
export interface Pulse {
  /** Milliseconds on, off, on..., as `navigator.vibrate` takes them. */
  pattern: number[];
  /** From 0 to 1. */
  strength: number;
}

export const SIDE = 100;
export const EASY_SPEED = 130;

const SLIDING_TIP_RADIUS = 4;
/** A fingertip that is pressed down spreads. */
const PRESSED_TIP_RADIUS = 10;
/** Too short for two dots, which would feel like the double knock of a ring. */
const DAB_MS = 280;
const EASY_STRENGTH = 0.7;
/** Shorter than any ridge is wide to a fingertip, so that a fast finger jumps over none. */
const STEP = 2;
/** Touch screens report uneven steps, so speed and direction are averaged over this long. */
const SMOOTHING_MS = 40;
/** A stroke counts as up-and-down, or side-to-side, within about 34 degrees. */
const STRAIGHTNESS = 1.5;
/** Speed shortens or draws out a beat only so far, lest it turn into the beat of another back. */
const STRETCH = { least: 0.75, most: 1.3 };

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));
export const total = (pattern: readonly number[]) => pattern.reduce((sum, ms) => sum + ms, 0);

function isWithin(reach: number, ridge: Ridge, point: Point): boolean {
  return ridge.some((from, index) => {
    const to = ridge[index + 1] ?? from;
    const [x, y] = [point[0] - from[0], point[1] - from[1]];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
    return (x - along * dx) ** 2 + (y - along * dy) ** 2 <= reach ** 2;
  });
}

/** The ridges under a pressed fingertip are felt one after another, as many as there is time for. */
export function dab({ beat_ms, rest_ms }: Relief, ridges: number): Pulse {
  const felt = clamp(Math.floor(DAB_MS / (total(beat_ms) + rest_ms)), 1, ridges);
  const pattern = Array.from({ length: felt }, () => [...beat_ms, rest_ms]).flat();
  return { pattern: pattern.slice(0, -1), strength: EASY_STRENGTH };
}

/** One finger on one tile, from touching it until it is lifted. */
export class Finger {
  readonly #relief: Relief;
  readonly #manner: Manner;
  #point: Point = [0, 0];
  #at = 0;
  #speed: Point | null = null;
  #touched: Ridge[] = [];
  #skimsUntil = 0;

  constructor(relief: Relief, manner: Manner) {
    this.#relief = relief;
    this.#manner = manner;
  }

  /** Coming down is a dab. */
  press(point: Point, at: number): Pulse | null {
    [this.#point, this.#at] = [point, at];
    const mayDab = this.#manner === null || this.#manner === "dab";
    const under = mayDab ? this.#ridgesAt(point, PRESSED_TIP_RADIUS).length : 0;
    if (!under) return null;
    this.#touched = this.#ridgesAt(point, SLIDING_TIP_RADIUS);
    this.#skimsUntil = at + total(this.#relief.beat_ms) + this.#relief.rest_ms;
    return dab(this.#relief, under);
  }

  /** A stroke feels each ridge as it reaches it. */
  slide(point: Point, at: number): Pulse | null {
    const [dx, dy] = [point[0] - this.#point[0], point[1] - this.#point[1]];
    if (dx === 0 && dy === 0) return null;
    const speed = this.#measureSpeed(dx, dy, Math.max(1, at - this.#at));
    const reached = this.#travel(dx, dy);
    [this.#point, this.#at] = [point, at];
    if (!reached || at < this.#skimsUntil || !this.#allows(speed)) return null;
    const pace = Math.sqrt(Math.hypot(...speed) / EASY_SPEED);
    const stretch = clamp(1 / pace, STRETCH.least, STRETCH.most);
    const pattern = this.#relief.beat_ms.map((ms) => Math.round(ms * stretch));
    this.#skimsUntil = at + total(pattern) + this.#relief.rest_ms * stretch;
    return { pattern, strength: clamp(EASY_STRENGTH * pace, 0.4, 1) };
  }

  #measureSpeed(dx: number, dy: number, ms: number): Point {
    const now: Point = [(Math.abs(dx) * 1000) / ms, (Math.abs(dy) * 1000) / ms];
    const [x, y] = this.#speed ?? now;
    const weight = ms / (ms + SMOOTHING_MS);
    return (this.#speed = [x + (now[0] - x) * weight, y + (now[1] - y) * weight]);
  }

  /** Whether the finger reaches a ridge on the way. */
  #travel(dx: number, dy: number): boolean {
    const [x, y] = this.#point;
    const steps = Math.ceil(Math.hypot(dx, dy) / STEP);
    let reached = false;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const touched = this.#ridgesAt([x + dx * share, y + dy * share], SLIDING_TIP_RADIUS);
      reached ||= touched.some((ridge) => !this.#touched.includes(ridge));
      this.#touched = touched;
    }
    return reached;
  }

  #allows([sideways, upAndDown]: Point): boolean {
    if (this.#manner === "portrait") return upAndDown > sideways * STRAIGHTNESS;
    if (this.#manner === "landscape") return sideways > upAndDown * STRAIGHTNESS;
    return this.#manner === null;
  }

  #ridgesAt(point: Point, tipRadius: number): Ridge[] {
    if (point.some((length) => length < 0 || length > SIDE)) return [];
    const { ridges, width } = this.#relief;
    const reach = width / 2 + tipRadius;
    return ridges.filter((ridge) => isWithin(reach, ridge, point));
  }
}
