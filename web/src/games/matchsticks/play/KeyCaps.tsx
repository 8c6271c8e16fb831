import type { Keys } from "./keys";
import "./keyCaps.css";

/** A picture of a player's keys, for those who have a keyboard. A screen reader is told in words. */
export const KeyCaps = ({ keys }: { keys: Keys }) => (
  <span class="ms-keys" aria-hidden="true">
    {keys.caps.map((cap) => (
      <kbd data-key={cap} />
    ))}
  </span>
);
