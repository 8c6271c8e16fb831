import { expect, test } from "vitest";
import { bestOf } from "./tags";

const OFFERED = ["en", "fi", "fr-CA", "fr", "pt-PT", "pt-BR", "zh-Hans", "zh-Hant"];

test.each([
  [["pt-BR"], "pt-BR"],
  [["pt-PT", "pt-BR"], "pt-PT"],
  [["pt"], "pt-BR"],
  [["zh-TW"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh"], "zh-Hans"],
  [["fr-CH", "en"], "fr"],
  [["FR_ca"], "fr-CA"],
  [["fil", "en-GB"], "en"],
  [["", "en-US@posix"], "en"],
  [["fry", "42"], undefined],
])("%j gets %s", (wishes, tag) => expect(bestOf(OFFERED, wishes)).toBe(tag));
