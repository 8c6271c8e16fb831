import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";

/** The frame holds one for each game. It lives only in this page's memory. */
export const Kept = createContext<Map<string, unknown> | undefined>(undefined);

/** State that outlives a pause, during which a game's Screen is not mounted. */
export function useKept<T>(key: string, first: T): [T, (value: T) => void] {
  const [own] = useState(() => new Map<string, unknown>());
  const kept = useContext(Kept) ?? own;
  const [, redraw] = useState({});
  const keep = (value: T) => {
    kept.set(key, value);
    redraw({});
  };
  return [kept.has(key) ? (kept.get(key) as T) : first, keep];
}
