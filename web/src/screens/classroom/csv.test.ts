import { expect, test } from "vitest";
import { toCsv } from "./csv";

const cell = (name: string) => toCsv([[name]], "en").slice(1, -2);

test.each([
  ["ليلى", '"ليلى"'],
  ["👩‍👩‍👧", '"👩‍👩‍👧"'],
  ['Al "B", Jr', '"Al ""B"", Jr"'],
  ["=1+1", `"'=1+1"`],
  ["+SUM(A1)", `"'+SUM(A1)"`],
  ["-2", `"'-2"`],
  ["@x", `"'@x"`],
  ["007", `"'007"`],
  ["True", `"'True"`],
  ["Mar-1", `"'Mar-1"`],
  ["May 2", '"May\u00a02"'],
])("%s stays text", (name, written) => expect(cell(name)).toBe(written));

test("cells are parted as the teacher's spreadsheet expects", () => {
  expect(toCsv([["Zoé", 3]], "en-GB")).toBe('\ufeff"Zoé",3\r\n');
  expect(toCsv([["Zoé", 3]], "de-DE")).toBe('\ufeff"Zoé";3\r\n');
});
