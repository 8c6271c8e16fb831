import { signal, type ReadonlySignal } from "@preact/signals";

/** Follows a media query for the life of the page. Outside a browser it never matches. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matched = signal(list?.matches ?? false);
  list?.addEventListener("change", ({ matches }) => (matched.value = matches));
  return matched;
}

export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
