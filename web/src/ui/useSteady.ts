import { useCallback, useRef } from "preact/hooks";
import { useAfterPaint } from "./useAfterPaint";

/**
 * A handler for many pieces at once, which keeps its identity so that they are not drawn again.
 * Losing it changes them all, so that waits until the tap that caused it has been answered.
 */
export function useSteady<A extends unknown[]>(handler: ((...args: A) => void) | undefined) {
  const latest = useRef(handler);
  latest.current = handler;
  const steady = useCallback((...args: A) => latest.current?.(...args), []);
  return useAfterPaint(Boolean(handler)) || handler ? steady : undefined;
}
