// Choosing among languages by their whole tags, such as pt-BR and zh-Hant.

/** With the script and the region that it implies. Browsers and voices have odd tags too. */
function inFull(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace(/_/g, "-").replace(/[@#.].*|-#.*/, "")).maximize();
  } catch {
    return undefined;
  }
}

/** 0 for another language or script, 1 for another region, and 2 for the same. */
export function likeness(one: string, other: string): number {
  const [a, b] = [inFull(one), inFull(other)];
  if (!a || a.language !== b?.language || a.script !== b.script) return 0;
  return a.region === b.region ? 2 : 1;
}

/** For the first wish that any of them meets. */
export function bestOf(offered: string[], wishes: readonly string[]): string | undefined {
  const plainFirst = [...offered].sort((a, b) => a.length - b.length);
  return wishes.flatMap((wish) =>
    [2, 1].flatMap((needed) => plainFirst.filter((tag) => likeness(tag, wish) === needed)),
  )[0];
}
