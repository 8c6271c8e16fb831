/** A room's code from what somebody typed or pasted, or null if that cannot be one. */
export function tidyCode(typed: string): string | null {
  // NFKC turns the wide letters of a Japanese keyboard into plain ones, and there ー is the hyphen.
  const plain = typed.normalize("NFKC");
  const fromLink = /#([^/]*)/.exec(plain)?.[1] ?? plain;
  const code = fromLink.replace(/[\s\p{P}\p{Cf}ー]/gu, "").toUpperCase();
  return /^[A-Z]{5}$/.test(code) ? code : null;
}
