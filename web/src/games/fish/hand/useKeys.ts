import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../../platform/senses/speech";
import { sheets } from "../../../ui/Notices";

export interface Keys {
  /** By lower-case `event.key`. */
  shortcuts: Record<string, (at: number) => void>;
  /** What they do, in words. */
  help: string;
}

const HELP_KEY = "h";
const FIELDS = "input, textarea, select";

/** Each help is announced unasked once a visit, since it talks over the rubbing. */
const told = new Set<string>();

/**
 * A table's keys work wherever the focus is, but for a sheet or a field: a menu that closes leaves
 * the focus on its own button. A key brings it back to the table's `data-first`.
 */
export function useKeys(table: RefObject<HTMLElement | null>, keys: Keys | undefined): void {
  const latest = useRef(keys);
  latest.current = keys;

  function tellOnce() {
    const help = latest.current?.help;
    if (!help || told.has(help) || document.documentElement.hasAttribute("data-by-touch")) return;
    told.add(help);
    announce(help);
  }
  useEffect(tellOnce, [keys?.help]);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const [keys, target, key] = [latest.current, event.target as Element, event.key];
      if (!keys || sheets.peek().length || target.closest?.(FIELDS)) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const first = table.current?.querySelector<HTMLElement>("[data-first]");
      const hand = target.closest?.(".fish-hand");
      const astray = !table.current?.contains(target);
      if (key.startsWith("Arrow") && astray) {
        event.preventDefault();
        first?.focus({ preventScroll: true });
        first?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
      const help = () => announce(keys.help, { urgent: true });
      const shortcut = key.toLowerCase() === HELP_KEY ? help : keys.shortcuts[key.toLowerCase()];
      if (shortcut && !event.repeat) {
        event.preventDefault();
        if (astray || (hand && first && !hand.contains(first)))
          first?.focus({ preventScroll: true });
        shortcut(event.timeStamp);
      }
      tellOnce();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
