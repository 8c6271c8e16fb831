// How much room a word takes.

export const lettersOf = (text: string) => text.match(/\P{M}\p{M}*/gu) ?? [];

function widthOf(letter: string): number {
  if (letter >= "\u2e80") return 1.03;
  if (/[mwMWжмфшщю]/.test(letter)) return 0.95;
  if (/[ijlrtfI '’ії]/.test(letter)) return 0.34;
  return /\p{Script=Cyrillic}/u.test(letter) ? 0.72 : 0.6;
}

/** A guess that needs no font. A line that may be too wide is pressed to fit. */
export const emsOf = (text: string) =>
  lettersOf(text).reduce((sum, letter) => sum + widthOf(letter), 0);

/** In the house's ems: the room for a caption's letters, and the sizes that they may have. */
const CAPTION_EMS = 4.2;
const LARGEST = { oneLine: 1.2, twoLines: 1 };
const SMALLEST = 0.8;
/** Narrow letters are easier to read than small ones, down to this share of their width. */
const NARROWEST = 0.78;

/** A caption's size, the share of their width that its letters keep, and whether a word must be cut. */
export function captionFit(text: string): {
  size: number;
  squeeze: number;
  tall: boolean;
  cut: boolean;
} {
  const words = text
    .replace(/\p{Cf}/gu, "")
    .replace(/-/g, "- ")
    .split(" ");
  const oneLine = emsOf(words.join(" "));
  const twoLines = Math.min(
    ...words.map((_, at) =>
      Math.max(emsOf(words.slice(0, at).join(" ")), emsOf(words.slice(at).join(" "))),
    ),
  );
  const largestFor = (ems: number) => CAPTION_EMS / NARROWEST / ems;
  const tall = largestFor(oneLine) < LARGEST.twoLines && largestFor(twoLines) > largestFor(oneLine);
  const [ems, most] = tall ? [twoLines, LARGEST.twoLines] : [oneLine, LARGEST.oneLine];
  const size = Math.max(SMALLEST, Math.min(most, largestFor(ems)));
  const cut = largestFor(ems) < SMALLEST;
  return {
    tall: tall || cut,
    cut,
    size,
    squeeze: Math.max(NARROWEST, Math.min(1, CAPTION_EMS / size / ems)),
  };
}
