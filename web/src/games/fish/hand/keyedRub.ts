// The finger that keys and screen readers move. It feels through the same code as a real one.

import { EASY_SPEED, SIDE, type Manner, type Point } from "../../../platform/senses/touch";

export type Gesture = NonNullable<Manner>;

interface Toucher {
  down: (point: Point, at: number) => void;
  move: (point: Point, at: number) => void;
  up: () => void;
}

const MARGIN = 8;
const STROKES = 2;
const DABS = 3;
const DAB_EVERY_MS = 520;
/** On a device that stalls, the finger slows down and misses none of the tile. */
const LONGEST_STEP_MS = 100;
const LENGTH = SIDE - 2 * MARGIN;
const STROKE_MS = (1000 * LENGTH) / EASY_SPEED;

const anywhere = () => SIDE * (0.25 + Math.random() / 2);

/** Stroke there and back, or dab a few times. Returns a function that stops it early. */
export function rubByKey(gesture: Gesture, toucher: Toucher): () => void {
  let [last, elapsed] = [performance.now(), 0];
  const line = anywhere();
  const ms = gesture === "dab" ? (DABS - 0.5) * DAB_EVERY_MS : STROKES * STROKE_MS;
  let touches = 0;
  let frame = 0;

  function step() {
    const now = performance.now();
    elapsed += Math.min(now - last, LONGEST_STEP_MS);
    last = now;
    if (elapsed >= ms) return toucher.up();
    if (gesture !== "dab") {
      const along = MARGIN + LENGTH * (1 - Math.abs(((elapsed / STROKE_MS) % 2) - 1));
      const point: Point = gesture === "portrait" ? [line, along] : [along, line];
      (touches++ ? toucher.move : toucher.down)(point, now);
    } else if (elapsed >= touches * DAB_EVERY_MS) {
      touches++;
      toucher.down([anywhere(), anywhere()], now);
    }
    frame = requestAnimationFrame(step);
  }

  step();
  return () => {
    cancelAnimationFrame(frame);
    toucher.up();
  };
}
