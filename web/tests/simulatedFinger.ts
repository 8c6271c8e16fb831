// A finger that rubs a tile as a person might, and the pulses that the page gives it.

import { Finger, SIDE, type Manner, type Point, type Relief } from "../src/platform/senses/touch";

export type Random = () => number;
export type Pace = "slow" | "fast";

export interface Heard {
  at: number;
  pattern: number[];
}

const FRAME_MS = 1000 / 60;
/** On a pad 40 mm wide, 28 and 120 mm a second. */
const SPEEDS = { slow: 70, fast: 300 };
const DABS_A_SECOND = { slow: 1.25, fast: 4 };
/** The standard deviation of the speed, as a share of it. */
const WANDER = 0.25;
const WANDER_MS = 250;
const CROOKED_RADIANS = 0.25;
const STROKE = { least: 35, most: 95 };
const DAB_SCATTER = 12;

export const rubbingMs = (manner: Manner) => (manner === "dab" ? 4000 : 2000);

/** Park and Miller's generator: the same strokes on every run. */
export function seeded(seed: number): Random {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

const between = (random: Random, least: number, most: number) => least + random() * (most - least);
const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
const onTile = (length: number) => Math.min(SIDE, Math.max(0, length));

function strokes(finger: Finger, manner: Manner, pace: Pace, random: Random): Heard[] {
  let point: Point = [random() * SIDE, random() * SIDE];
  const axis = manner === null ? random() * Math.PI : manner === "portrait" ? Math.PI / 2 : 0;
  let turns = random() < 0.5 ? 0 : 1;
  let [heading, left, wander] = [0, 0, normal(random)];
  const first = finger.press(point, 0);
  const heard = first ? [{ at: 0, pattern: first.pattern }] : [];
  for (let at = FRAME_MS; at < rubbingMs(manner); at += FRAME_MS) {
    if (left <= 0) {
      const crooked = CROOKED_RADIANS * (manner === null ? 3 : 1);
      heading = axis + Math.PI * turns++ + between(random, -crooked, crooked);
      left = between(random, STROKE.least, STROKE.most);
    }
    const kept = Math.exp(-FRAME_MS / WANDER_MS);
    wander = wander * kept + Math.sqrt(1 - kept ** 2) * normal(random);
    const step = (SPEEDS[pace] * Math.max(0.1, 1 + WANDER * wander) * FRAME_MS) / 1000;
    const [x, y] = [point[0] + step * Math.cos(heading), point[1] + step * Math.sin(heading)];
    point = [onTile(x), onTile(y)];
    left = point[0] === x && point[1] === y ? left - step : 0;
    const pulse = finger.slide(point, at);
    if (pulse) heard.push({ at, pattern: pulse.pattern });
  }
  return heard;
}

function dabs(relief: Relief, pace: Pace, random: Random): Heard[] {
  let [x, y] = [random() * SIDE, random() * SIDE];
  const heard: Heard[] = [];
  for (let at = 0; at < rubbingMs("dab");) {
    const pulse = new Finger(relief, "dab").press([x, y], at);
    if (pulse) heard.push({ at, pattern: pulse.pattern });
    [x, y] = [onTile(x + DAB_SCATTER * normal(random)), onTile(y + DAB_SCATTER * normal(random))];
    at += 1000 / (DABS_A_SECOND[pace] * Math.max(0.4, 1 + WANDER * normal(random)));
  }
  return heard;
}

/** Rub as the card says, from anywhere on the tile. */
export const rub = (relief: Relief, manner: Manner, pace: Pace, random: Random): Heard[] =>
  manner === "dab"
    ? dabs(relief, pace, random)
    : strokes(new Finger(relief, manner), manner, pace, random);
