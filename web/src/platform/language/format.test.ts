import { expect, test } from "vitest";
import { duration } from "./format";

test.each([
  [30, "30 days"],
  [1, "1 day"],
  [365, "1 year"],
  [400, "400 days"],
  [36_500, "100 years"],
  [7.5, "7.5 days"],
  [1.5, "36 hours"],
  [0.25, "6 hours"],
  [0.0417, "60 minutes"],
  [0.01, "14 minutes"],
  [0.0001, "9 seconds"],
  [1e-9, "1 second"],
])("%d days read as %s", (days, words) => expect(duration(days)).toBe(words));
