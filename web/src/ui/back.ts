// The browser's Back closes what lies over a screen, before it leaves that screen.
//
// Each layer gets a spare entry of the history as it opens, in a gesture: Chrome lets Back skip the
// whole site once an entry has been added without one. Nothing here ever takes an entry out, which
// could race with a step forward. When one has become stale, Back passes through it.

import { useLayoutEffect, useRef } from "preact/hooks";

const open: { current?: () => void }[] = [];

const stateNow = () => globalThis.history?.state as { spare?: number } | null | undefined;

/** How many spare entries lie between the screen's own and the present one. */
const depth = () => Number(stateNow()?.spare ?? 0);

export const isOnSpareEntry = (): boolean => depth() > 0;

const here = () => ({ href: globalThis.location?.href, depth: depth() });
let last = here();

function addSpareEntries(): void {
  while (depth() < open.length) history.pushState({ ...stateNow(), spare: depth() + 1 }, "");
  last = here();
}

globalThis.addEventListener?.("popstate", () => {
  const wentBack = last.href === location.href && depth() < last.depth;
  last = here();
  if (!wentBack) return;
  const left = open.slice(depth());
  if (!left.length) history.back();
  for (const layer of left.reverse()) layer.current?.();
});

/** For a step to another screen, which takes a spare entry's place. */
export function forgetSpareEntry(): void {
  last = here();
}

/** While the component is drawn, Back calls this, unless something newer lies over it. */
export function useBack(close: (() => void) | undefined): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!close) return;
    open.push(latest);
    addSpareEntries();
    return () => void open.splice(open.indexOf(latest), 1);
  }, [close === undefined]);
}
