import { recall, remember } from "../storage";
import { randomHex } from "./text";

const unstored: Record<string, string> = {};

/**
 * The secret that holds this browser's seats. A shared table has a key of its own, which never
 * takes a seat: so it is sent no secret, and displaces no player in the same browser.
 */
export function secretKey(name: "key" | "table-key"): string {
  const kept = recall(name, "");
  if (/^[0-9a-f]{32}$/.test(kept)) return kept;
  const made = (unstored[name] ??= randomHex(16));
  remember(name, made);
  return made;
}
