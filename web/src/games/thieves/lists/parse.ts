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
  /** The language that a heading names, if it does. */
  languageNamed: (cell: string) => string | undefined;
  /** Empty if the words do not show it. */
  languageOf: (texts: readonly string[]) => string;
  /** How much speaks for the words being of this language. */
  evidenceOf: (texts: readonly string[], language: string) => number;
  /** The lesson's, if one has been chosen. */
  language?: string;
  /** Whether it is a word of a list that was kept. That is taken as it stands. */
  isKept?: (cell: string) => boolean;
  /** Whether a second column holds meanings, or more words. Without it, that is guessed. */
  pairs?: boolean;
  /** The words are in the second column. Without it, they are in that of the `language`. */
  swapped?: boolean;
}

export interface Parsed {
  rows: Row[];
  /** Undefined if the list has no two columns. */
  pairs?: boolean;
  swapped: boolean;
  heading?: string;
  /** That which the heading of the words' column names. */
  headedAs?: string;
}

/** A number or a bullet. The 3 of "3 little pigs" is none. */
const MARKER =
  /^\s*(?:\(?\p{Nd}{1,3}\s*[.):．）、](?!\p{Nd})|\p{Nd}{1,3}\s+[-–]\s|[a-z]\)|[a-z]\.\s|[-–—*+•◦▪●○■□·・‣①-⑳\uf0a7\uf0b7])\s*/u;
const NUMBER_IN_LINE = /\s+(?=\p{Nd}{1,3}[.)]\s*\p{L})/u;
const BARE_NUMBER = /^\p{Nd}+\s+/u;
const BETWEEN_PAIR = / [-–—] |\s*[=→]\s*|: |：/;
/** Columns that were lined up by hand. */
const GAP = /([^\s,;、，،])\s{2,}(?=\S)/g;
const ENDS_IN_SEPARATOR = /[,;、，،；؛]\s*$/;
/** "Week 12" or "Unit 3 – Pets", but not "le 14 juillet" or "Week 3: cat, dog". */
const NUMBERED_TITLE =
  /^\p{L}[^\t,;=]* \p{Nd}+[a-z]?(?:\s*$|\s*[-–—:：(/][^\t,;]*\s*$| \p{Lu}[^\t,;]*\s*$)|^第.{1,3}[课課周週单]/u;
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
  if (lines.filter((line) => line.match(GAP)).length > lines.length / 2)
    return tableOf(lines.map((line) => line.trim().replace(GAP, "$1\t")));
  const plain = lines.map((line) => line.replace(/[；؛]/g, ";").replace(/[、，،]/g, ","));
  // Where Excel parts columns by semicolons, it leaves a cell's commas bare.
  const bySemicolons =
    plain.length > 1 &&
    plain.every((line) => cut(line, ";")[0]?.length === 2) &&
    !plain.every((line) => ENDS_IN_SEPARATOR.test(line));
  const table = plain.flatMap((line) =>
    bySemicolons
      ? cut(line, ";")
      : cut(line.replace(/^[^,;:]+: (?=.*[,;])/, "").replace(/;/g, ","), ","),
  );
  return { table, certain: false };
}

function hasTitle([first = "", ...rest]: string[], isKept: (cell: string) => boolean): boolean {
  if (!rest.length || isKept(first.split("\t")[0] ?? "")) return false;
  if (/[:：]\s*$/.test(first)) return true;
  return (
    NUMBERED_TITLE.test(first.trim()) && !rest.some((line) => NUMBERED_TITLE.test(line.trim()))
  );
}

const columnsOf = (body: string[][]) => [0, 1].map((n) => body.map((row) => row[n] ?? ""));

/** Whether lines of two, parted by commas, are words and meanings rather than a wrapped list. */
function seemPairs(body: string[][], lines: string[], { languageOf }: Reading): boolean {
  if (body.length < FEWEST_PAIRS) return false;
  const [left, right] = columnsOf(body).map((texts) => languageOf(texts));
  if (left && right) return left !== right;
  return !lines.slice(0, -1).every((line) => ENDS_IN_SEPARATOR.test(line));
}

/** Whether the lesson's language is in the second column, by the headings or else by the words. */
function seemSwapped(headings: string[], body: string[][], reading: Reading): boolean {
  const { language, languageNamed, languageOf, evidenceOf } = reading;
  if (!language) return false;
  const headed = headings.slice(0, 2).map(languageNamed).indexOf(language);
  if (headed >= 0) return headed === 1;
  const [left = [], right = []] = columnsOf(body);
  return languageOf(left) !== language && evidenceOf(right, language) > evidenceOf(left, language);
}

export function parseList(pasted: string, reading: Reading): Parsed {
  const { isHeading, isKept = () => false, pairs } = reading;
  const lines = linesOf(pasted, isKept);
  const title = hasTitle(lines, isKept) ? lines.shift()?.trim() : undefined;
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
  const inPairs = hasColumns && (pairs ?? (certain || headed || seemPairs(body, lines, reading)));
  const headings = headed ? first : [];
  const swapped = inPairs && (reading.swapped ?? seemSwapped(headings, body, reading));
  const rows = body.flatMap((row): Row[] => {
    if (!inPairs) return row.filter(Boolean).map((text) => ({ text }));
    const [text = "", meaning] = (swapped ? [row[1], row[0]] : row.slice(0, 2)).filter(Boolean);
    return text ? [meaning ? { text, meaning } : { text }] : [];
  });
  const heading = [title, ...headings].filter(Boolean).join(", ") || undefined;
  const headedAs = reading.languageNamed(headings[Number(swapped)] ?? "");
  return { rows, pairs: hasColumns ? inPairs : undefined, swapped, heading, headedAs };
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
