import { expect, test } from "vitest";
import { faultOf, readTemplate } from "../scripts/catalogues";
import { pseudo } from "../scripts/pseudo";

const seen = (text: string) => text.replace(/\p{Cf}/gu, "");

test("every message of the pseudo-language keeps its placeholders and is still ICU", () => {
  const faults = [...readTemplate().values()].flatMap(
    ({ english }) => faultOf(english, { english, text: pseudo(english) }) ?? [],
  );
  expect(faults).toEqual([]);
});

test("words grow by 40%, and choices keep their keys", () => {
  expect(seen(pseudo("Play with robots now"))).toHaveLength(28);
  expect(seen(pseudo("{n, plural, one {# turn} other {# turns}}"))).toBe(
    "{n, plural, one {# turnrn} other {# turnsns}}",
  );
});
