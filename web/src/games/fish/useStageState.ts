import { useMemo, useState } from "preact/hooks";

/** State that begins anew with each stage. A late answer to an earlier stage changes nothing. */
export function useStageState<T>(stage: unknown, first: T): [T, (change: (was: T) => T) => void] {
  const box = useMemo(() => ({ value: first }), [stage]);
  const [, redraw] = useState({});
  function set(change: (was: T) => T) {
    box.value = change(box.value);
    redraw({});
  }
  return [box.value, set];
}
