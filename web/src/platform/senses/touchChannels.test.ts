import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { play } from "./sound";
import { emit, floatIsAlone, hush, noteAnswer, type Voice } from "./touchChannels";

vi.mock("./sound", () => ({ play: vi.fn(), muted: { value: false } }));

const VOICE: Voice = { pitches: [440], wave: "sine", volume: 1, slide: 1 };
const HUM = { pattern: [280], strength: 1 };
const TICK = { pattern: [25], strength: 1 };
const [ana, bo] = [{}, {}];
const vibrate = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("navigator", { vibrate });
  [ana, bo].forEach(hush);
  vi.clearAllMocks();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("two pads are both heard, and the motor finishes one's beat before it takes the other's", () => {
  emit(HUM, VOICE, ana);
  emit(TICK, VOICE, bo);
  vi.advanceTimersByTime(280);
  emit(TICK, VOICE, bo);
  expect(vibrate.mock.calls).toEqual([[HUM.pattern], [TICK.pattern]]);
  expect(play).toHaveBeenCalledTimes(3);
});

test("putting a tile down stops only its own buzz", () => {
  emit(HUM, VOICE, ana);
  hush(bo);
  expect(vibrate).toHaveBeenLastCalledWith(HUM.pattern);
  hush(ana);
  expect(vibrate).toHaveBeenLastCalledWith([]);
});

test("the float is large until three answers in a row are right, and again after a wrong one", () => {
  const large = [true, true, true, true, false].map((right) => (noteAnswer(right), floatIsAlone()));
  expect(large).toEqual([true, true, false, false, true]);
});
