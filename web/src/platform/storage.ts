// What the page keeps in the browser. Every name carries the version of its format.

import { effect, signal, type Signal } from "@preact/signals";

const PREFIX = "lookalive.1.";

/** Storage can be switched off or full; the page then remembers only until it is closed. */
export function recall<T>(name: string, fallback: T): T {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    const fits = value !== null && (fallback === null || typeof value === typeof fallback);
    return fits ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // See `recall`.
  }
}

/** Whether what is remembered now would outlive a reload. */
export function canRemember(): boolean {
  try {
    localStorage.setItem(`${PREFIX}trial`, "0".repeat(100));
    localStorage.removeItem(`${PREFIX}trial`);
    return true;
  } catch {
    return false;
  }
}

/** A signal that is written to storage whenever it changes. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const first = recall(name, fallback);
  const state = signal(first);
  let changed = false;
  effect(() => {
    changed ||= state.value !== first;
    if (changed) remember(name, state.value);
  });
  return state;
}
