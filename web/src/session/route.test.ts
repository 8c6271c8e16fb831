import { expect, test } from "vitest";
import { tidyCode } from "./connection/code";
import { href, parseRoute, type Route } from "./route";

test.each([
  " kx-qzb ",
  "K X Q Z B",
  "kxqzb.",
  "ｋｘーｑｚｂ",
  "http://192.168.1.2:80/games/#kxqzb/table",
])("%j is the code KXQZB", (typed) => expect(tidyCode(typed)).toBe("KXQZB"));

test.each(["", "KXQZ", "KXQZBB", "KXQZ1", "KXQZÉ"])("%j is no code", (typed) =>
  expect(tidyCode(typed)).toBeNull(),
);

// People bookmark and print these, so they may never change.
test.each<[string, Route]>([
  ["#", { at: "home" }],
  ["#KXQZB", { at: "room", code: "KXQZB" }],
  ["#KXQZB/table", { at: "table", code: "KXQZB" }],
  ["#KXQZB/seat/0123456789abcdef", { at: "room", code: "KXQZB", ticket: "0123456789abcdef" }],
  ["#/class", { at: "class" }],
  ["#/learn/fish", { at: "learn", game: "fish" }],
  ["#/practice/thieves", { at: "practice", game: "thieves" }],
])("the address %s", (fragment, route) => {
  expect(parseRoute(fragment)).toEqual(route);
  expect(href(route)).toBe(fragment);
});

test("a mangled address leads somewhere sensible", () => {
  expect(parseRoute("#kx%20qzb")).toEqual({ at: "room", code: "KXQZB" });
  expect(parseRoute("#KXQZB/seat/short")).toEqual({ at: "room", code: "KXQZB" });
  expect(parseRoute("#/learn/chess")).toEqual({ at: "home" });
});
