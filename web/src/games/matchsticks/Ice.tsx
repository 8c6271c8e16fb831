import { useMemo } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { usePassed } from "../../ui/time";

/** Whether a freeze that lasts until then is on. Draws again when it thaws. */
export const useFrozen = (until: number | undefined): boolean =>
  !usePassed(until) && until !== undefined;

/** Frost over its positioned parent, with a bar that melts. The cards can be read through it. */
export function Ice({ until }: { until: number }) {
  const animationDuration = useMemo(() => `${Math.max(0, until - performance.now())}ms`, []);
  return (
    <span class="ms-ice" aria-hidden="true">
      <span class="ms-ice-bar" style={{ animationDuration }} />
      <span class="ms-ice-flake">
        <Icon name="snow" />
      </span>
    </span>
  );
}
