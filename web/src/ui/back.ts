// The browser's Back closes what lies over a screen, before it leaves that screen.
//
// One spare entry of the history stands for all that is open. Nothing here ever takes it out, which
// could race with a step forward. When it has become stale, Back passes through it.

import { useLayoutEffect, useRef } from "preact/hooks";

const open: { current?: () => void }[] = [];

const stateNow = () => globalThis.history?.state as { spare?: boolean } | null | undefined;

export const isOnSpareEntry = (): boolean => stateNow()?.spare === true;

/** The address of the spare entry, while the page is on it. */
let spareAt = isOnSpareEntry() ? location.href : undefined;

function addSpareEntry(): void {
  if (!isOnSpareEntry()) history.pushState({ ...stateNow(), spare: true }, "");
  spareAt = location.href;
}

globalThis.addEventListener?.("popstate", () => {
  const wentBack = spareAt === location.href && !isOnSpareEntry();
  spareAt = isOnSpareEntry() ? location.href : undefined;
  if (!wentBack) return;
  const top = open.at(-1);
  if (!top) return history.back();
  addSpareEntry();
  top.current?.();
});

/** For a step to another screen, which takes the spare entry's place. */
export function forgetSpareEntry(): void {
  spareAt = undefined;
}

/** While the component is drawn, Back calls this, unless something newer lies over it. */
export function useBack(close: (() => void) | undefined): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!close) return;
    open.push(latest);
    addSpareEntry();
    return () => void open.splice(open.indexOf(latest), 1);
  }, [close === undefined]);
}
