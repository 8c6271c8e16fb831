// A table as a file that a spreadsheet opens by a double click.

type Cell = string | number;

/**
 * A spreadsheet takes "=1+1" for a formula, "007" for a number and "May 2" for a date. An
 * apostrophe keeps the first two as text, and a space that does not break the third.
 */
function asText(text: string): string {
  const plain = /^\p{L}/u.test(text) && !/^(true|false)$/i.test(text) && !/[-/.]\d/.test(text);
  const kept = plain || /^\p{Extended_Pictographic}/u.test(text) ? text : `'${text}`;
  return `"${kept.replace(/ (?=\d)/g, "\u00a0").replaceAll('"', '""')}"`;
}

/** Where numbers have a decimal comma, Excel parts cells by semicolons. It needs the BOM too. */
export function toCsv(rows: Cell[][], locale: string): string {
  const between = (1.5).toLocaleString(locale).includes(",") ? ";" : ",";
  const cell = (value: Cell) => (typeof value === "number" ? value : asText(value));
  return `\ufeff${rows.map((row) => `${row.map(cell).join(between)}\r\n`).join("")}`;
}
