import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { attendedTimer } from "./attending";
import { sheets } from "./Notices";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a timer stands still behind a sheet, goes on where it stood, and ends once", () => {
  const onEnd = vi.fn();
  const timer = attendedTimer(1_000, onEnd);
  vi.advanceTimersByTime(400);
  sheets.value = ["settings"];
  vi.advanceTimersByTime(60_000);
  expect(timer.leftMs()).toBe(600);
  sheets.value = [];
  vi.advanceTimersByTime(599);
  expect(onEnd).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  sheets.value = ["settings"];
  sheets.value = [];
  vi.advanceTimersByTime(60_000);
  expect(onEnd).toHaveBeenCalledOnce();
});

test("a stopped timer never ends", () => {
  const onEnd = vi.fn();
  attendedTimer(1_000, onEnd).stop();
  vi.advanceTimersByTime(60_000);
  expect(onEnd).not.toHaveBeenCalled();
});
