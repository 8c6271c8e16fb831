// The page's font. Text that is on the screen never changes its font, so nothing moves under a finger.
//
// A stylesheet's `font-display: optional` would do that too, but it gives a font only 100 ms,
// and a visit that missed them would go without for the whole evening.

import { SUBSETS } from "virtual:font";

const PATIENCE_MS = 2_000;
/** Of room codes and scores, which every language shows. */
const ALWAYS_SHOWN = "A1";

const subsets = SUBSETS.map(({ url, unicodeRange }) => {
  const range = unicodeRange.replace(/(?:U\+)?(\w{4}),?/g, "\\u$1");
  const face = (display: FontDisplay) =>
    new FontFace("Nunito", `url("${url}")`, { unicodeRange, weight: "1 1000", display });
  return { letters: new RegExp(`[${range}]`), awaited: face("block"), optional: face("optional") };
});

const loadFor = (text: string) =>
  Promise.allSettled(
    subsets.filter(({ letters }) => letters.test(text)).map(({ awaited }) => awaited.load()),
  );

export const prefetchFont = (): void => void loadFor(ALWAYS_SHOWN);

/** Call it once, before the first screen. A font that is late is left for the next visit. */
export async function settleFont(text: string): Promise<void> {
  const timeUp = new Promise((done) => setTimeout(done, PATIENCE_MS));
  await Promise.race([loadFor(ALWAYS_SHOWN + text), timeUp]);
  if (subsets.some(({ awaited }) => awaited.status === "loading")) return;
  for (const { awaited, optional } of subsets) {
    if (awaited.status === "loaded") document.fonts.add(awaited);
    // Another script is fetched when a player's name needs it.
    else if (awaited.status === "unloaded") document.fonts.add(optional);
  }
}
