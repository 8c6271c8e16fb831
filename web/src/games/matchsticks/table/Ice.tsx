import { useMemo } from "preact/hooks";

import { usePassed } from "../../../ui/time";

/** Whether a freeze that lasts until then is on. Draws again when it thaws. */
export const useFrozen = (until: number | undefined): boolean =>
  !usePassed(until) && until !== undefined;

/** Frost over its positioned parent, with a ring that melts. The cards can be read through it. */
export function Ice({ until }: { until: number }) {
  const animationDuration = useMemo(() => `${Math.max(0, until - performance.now())}ms`, []);
  return (
    <span class="ms-ice" aria-hidden="true">
      <svg viewBox="-20 -20 40 40">
        <circle r="19" />
        <circle class="ms-ice-ring" r="15.5" pathLength="1" style={{ animationDuration }} />
        <path d="M0-10v20M-8.7-5 8.7 5M-8.7 5 8.7-5M-2.5-8.5 0-6l2.5-2.5m-5 17L0 6l2.5 2.5" />
      </svg>
    </span>
  );
}
