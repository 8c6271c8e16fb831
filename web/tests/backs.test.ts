// Can the five backs be told apart by their pulses? docs/touch.md gives the method.

import { beforeAll, expect, test } from "vitest";
import { BACKS, RELIEFS } from "../src/generated/fish";
import type { Manner, Relief } from "../src/platform/senses/touch";
import { blur, classify, rhythm } from "./classifier";
import { rub, rubbingMs, seeded, type Pace, type Random } from "./simulatedFinger";

type Reliefs = (back: (typeof BACKS)[number]) => Relief;

const PATIENCE_MS = 120_000;
const MANNERS: Manner[] = [null, "portrait", "landscape", "dab"];
const PACES: Pace[] = ["slow", "fast"];
const WAYS = MANNERS.flatMap((manner) => PACES.map((pace) => ({ manner, pace })));

function examples(reliefs: Reliefs, way: (typeof WAYS)[number], each: number, random: Random) {
  return BACKS.flatMap((back) =>
    Array.from({ length: each }, () => {
      const heard = rub(reliefs(back), way.manner, way.pace, random);
      return { back, rhythm: rhythm(blur(heard, rubbingMs(way.manner), random)) };
    }),
  );
}

/** One classifier for every way of rubbing, tried on strokes that it has not seen. */
function trial(reliefs: Reliefs, each: number) {
  const [training, testing] = [seeded(20_240_001), seeded(77_777_777)];
  const learnt = WAYS.flatMap((way) => examples(reliefs, way, each / 2, training));
  return WAYS.map((way) => {
    const right = examples(reliefs, way, each, testing).filter(
      (example) => classify(learnt, example.rhythm) === example.back,
    );
    const byBack = BACKS.map((back) => right.filter((one) => one.back === back).length / each);
    return { ...way, right: right.length / each / BACKS.length, worstBack: Math.min(...byBack) };
  });
}

const overall = (rows: { right: number }[]) =>
  rows.reduce((sum, row) => sum + row.right, 0) / rows.length;

let figures: ReturnType<typeof trial>;
beforeAll(() => {
  figures = trial((back) => RELIEFS[back], 100);
  console.table(figures);
}, PATIENCE_MS);

test.each(WAYS)("the backs are told apart 95% of the time: $manner, $pace", (way) => {
  const row = figures[WAYS.indexOf(way)];
  expect(row?.right).toBeGreaterThanOrEqual(0.95);
  expect(row?.worstBack).toBeGreaterThanOrEqual(0.9);
});

test(
  "control: five backs with one relief are told apart by chance only",
  { timeout: PATIENCE_MS },
  () => {
    const right = overall(trial(() => RELIEFS.dots, 20));
    console.log(`one relief: ${right.toFixed(3)}`);
    expect(right).toBeLessThan(0.27);
  },
);

test(
  "control: with every ridge cut alike, the shapes alone fall short",
  { timeout: PATIENCE_MS },
  () => {
    const { beat_ms, rest_ms } = RELIEFS.dots;
    const right = overall(trial((back) => ({ ...RELIEFS[back], beat_ms, rest_ms }), 20));
    console.log(`ridges cut alike: ${right.toFixed(3)}`);
    expect(right).toBeLessThan(0.95);
  },
);
