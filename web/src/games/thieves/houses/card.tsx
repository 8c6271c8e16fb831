// A word that has no picture, written on a card in a picture's 32 units.

import { INK, WHITE } from "../art/paints";
import { directionOf } from "./Label";
import { emsOf, lettersOf } from "./measure";

const WIDTH_UNITS = 33;
const HEIGHT_UNITS = 21;
const LARGEST_UNITS = 12;
const LINE_HEIGHT = 1.05;
/** A longer word is cut in two, as it could not be read on one line. */
const LONGEST_LINE_EMS = 8;

function halves(word: string): string[] {
  const letters = lettersOf(word);
  const longest = word >= "\u2e80" ? LONGEST_LINE_EMS / 2 : LONGEST_LINE_EMS;
  if (emsOf(word) <= longest) return [word];
  const middle = Math.ceil(letters.length / 2);
  return [letters.slice(0, middle), letters.slice(middle)].flatMap((half) => halves(half.join("")));
}

function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const [first = "", ...rest] of text.split(" ").map(halves)) {
    const longer = `${lines.at(-1)} ${first}`;
    if (lines.length && emsOf(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(first);
    lines.push(...rest);
  }
  return lines;
}

const sizeOf = (lines: string[]) =>
  Math.min(
    LARGEST_UNITS,
    WIDTH_UNITS / Math.max(...lines.map(emsOf)),
    HEIGHT_UNITS / LINE_HEIGHT / lines.length,
  );

export function wordCard(text: string, language: string) {
  const [lines = []] = [8, 6, 4, 2]
    .map((ems) => wrapped(text, ems))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  const size = sizeOf(lines);
  return (
    <g class="th-card" lang={language} direction={directionOf(language)} font-size={size}>
      <rect x="-2.5" y="0" width="37" height="29" rx="3" fill={WHITE} stroke={INK} />
      {lines.map((line, index) => (
        <text
          x="16"
          y={12.5 + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT + size * 0.35}
          fill={INK}
          text-anchor="middle"
          textLength={emsOf(line) * size > WIDTH_UNITS * 0.9 ? emsOf(line) * size : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {line}
        </text>
      ))}
    </g>
  );
}
