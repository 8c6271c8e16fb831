import { useLayoutEffect } from "preact/hooks";
import { announcements } from "../../../platform/senses/speech";

/** What was said of the house or the loot must not outlast the `sight` of it. */
export function useForgetting(sight: string): void {
  useLayoutEffect(
    () => () => {
      announcements.value = [];
      globalThis.speechSynthesis?.cancel();
    },
    [sight],
  );
}
