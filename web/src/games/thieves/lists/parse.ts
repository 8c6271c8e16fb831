// From a list as a teacher has it to its words.

import Papa from "papaparse";
import { tidyName } from "../names/spelling";

export interface Row {
  text: string;
  meaning?: string | null;
}

export interface Reading {
  /** Whether a cell is the heading of a column. */
  isHeading: (cell: string) => boolean;
  /** Whether it is a word of a list that was kept. That is taken as it stands. */
  isKept?: (cell: string) => boolean;
  /** Whether a second column holds meanings, or more words. Without it, that is guessed. */
  pairs?: boolean;
  /** The words are in the second column. */
  swapped?: boolean;
}

export interface Parsed {
  rows: Row[];
  /** Undefined if the list has no two columns. */
  pairs?: boolean;
  heading?: string;
}

/** A number or a bullet. The 3 of "3 little pigs" is none. */
const MARKER =
  /^\s*(?:\(?\p{Nd}{1,3}\s*[.):．）、](?!\p{Nd})|\p{Nd}{1,3}\s+[-–]\s|[a-z]\)|[a-z]\.\s|[-–—*+•◦▪●○■□·・‣①-⑳\uf0a7\uf0b7])\s*/u;
const NUMBER_IN_LINE = /\s+(?=\p{Nd}{1,3}[.)]\s*\p{L})/u;
const BARE_NUMBER = /^\p{Nd}+\s+/u;
const BETWEEN_PAIR = / [-–—] |\s*[=→]\s*|: |：/;
const FEWEST_PAIRS = 3;

function linesOf(pasted: string, isKept: (cell: string) => boolean): string[] {
  const stands = (line: string) => isKept(line.split("\t")[0] ?? "");
  const lines = pasted
    .replace(/\ufeff/g, "")
    .split(/\r\n|[\r\n\u2028\v]/)
    .flatMap((line) => (MARKER.test(line) && !stands(line) ? line.split(NUMBER_IN_LINE) : line))
    .filter((line) => line.trim());
  const counted = lines.filter((line) => BARE_NUMBER.test(line));
  const isCounted = counted.length > 1 && counted.every((line, n) => parseInt(line) === n + 1);
  return lines.map((line) =>
    stands(line) ? line : line.replace(isCounted ? BARE_NUMBER : MARKER, ""),
  );
}

/** With whether its columns are beyond doubt, as tabs and dashes are, and commas are not. */
function tableOf(lines: string[]): { table: string[][]; certain: boolean } {
  const cut = (text: string, delimiter: string) => Papa.parse<string[]>(text, { delimiter }).data;
  // Line by line, so that a stray quotation mark cannot swallow the rest of the list.
  if (lines.some((line) => line.includes("\t")))
    return {
      table: lines.flatMap((line) => cut(line, "\t")),
      certain: lines.length > 1 || lines[0]?.split("\t").length === 2,
    };
  const paired = lines.filter((line) => line.split(BETWEEN_PAIR).length === 2);
  if (paired.length > lines.length / 2 && (lines.length > 1 || !/[,;、，]/.test(lines.join())))
    return { table: lines.map((line) => line.split(BETWEEN_PAIR)), certain: true };
  const plain = lines.map((line) => line.replace(/[；؛]/g, ";").replace(/[、，،]/g, ","));
  // Where Excel parts columns by semicolons, it leaves a cell's commas bare.
  const bySemicolons = plain.length > 1 && plain.every((line) => cut(line, ";")[0]?.length === 2);
  const table = plain.flatMap((line) =>
    bySemicolons
      ? cut(line, ";")
      : cut(line.replace(/^[^,;:]+: (?=.*[,;])/, "").replace(/;/g, ","), ","),
  );
  return { table, certain: false };
}

export function parseList(pasted: string, reading: Reading): Parsed {
  const { isHeading, isKept = () => false, pairs, swapped } = reading;
  const lines = linesOf(pasted, isKept);
  const title = lines.length > 1 && /[:：]\s*$/.test(lines[0] ?? "") ? lines.shift() : undefined;
  const { table: cells, certain } = tableOf(lines);
  let table = cells.map((row) =>
    row.map((cell) => (isKept(cell) ? cell : tidyName(cell).replace(/([^.])[.。]$/, "$1"))),
  );
  const isIdle = (column: number) =>
    table.slice(1).every((row) => /^[\d.]*$/.test(row[column] ?? "") && !isKept(row[column] ?? ""));
  if (table.length > 1 && table.every((row) => row.length > 1) && isIdle(0))
    table = table.map((row) => row.slice(1));
  table = table.filter((row) => row.some(Boolean));

  const [first = []] = table;
  const named = first.filter(Boolean);
  const headed =
    table.length > 1 &&
    (certain ? named.slice(0, 2) : named).every((cell) => isHeading(cell) && !isKept(cell));
  const body = headed ? table.slice(1) : table;
  const widths = body.map((row) => row.filter(Boolean).length);
  const allPairs = widths.every((width) => width === 2);
  const hasColumns =
    (certain || (headed && named.length > 1) || allPairs) && widths.some((width) => width > 1);
  const inPairs = hasColumns && (pairs ?? (certain || headed || body.length >= FEWEST_PAIRS));
  const rows = body.flatMap((row): Row[] => {
    if (!inPairs) return row.filter(Boolean).map((text) => ({ text }));
    const [text = "", meaning] = (swapped ? [row[1], row[0]] : row.slice(0, 2)).filter(Boolean);
    return text ? [meaning ? { text, meaning } : { text }] : [];
  });
  const heading = headed ? named.join(", ") : title?.trim();
  return { rows, pairs: hasColumns ? inPairs : undefined, heading };
}

/** The text from which `parseList` gets these rows again. */
export const textOf = (rows: readonly Row[]): string =>
  Papa.unparse(
    rows.map(({ text, meaning }) =>
      meaning || rows.some((row) => /[,;:=、，،]| [-–—] /.test(row.text))
        ? [text, meaning ?? ""]
        : [text],
    ),
    { delimiter: "\t", newline: "\n" },
  );
