import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it: outside a secure context none does. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
