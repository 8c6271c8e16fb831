// The classes whose keys this browser holds, the one in use first.

import { stored } from "../platform/storage";
import type { Keys } from "./connection/key";
import { randomHex } from "./connection/text";

export interface OwnClass {
  code: string;
  key: string;
}

const kept = stored<OwnClass[]>("classes", []);

export const ownClasses = (): OwnClass[] =>
  Array.isArray(kept.value) ? kept.value.filter((each) => each?.code && each.key) : [];

export function forgetClass(code: string): void {
  kept.value = ownClasses().filter((each) => each.code !== code);
}

/** A key that is held already stays: a link to the same class may have been cut short. */
export function keepClass(own: OwnClass): void {
  const held = ownClasses().find(({ code }) => code === own.code);
  kept.value = [held ?? own, ...ownClasses().filter(({ code }) => code !== own.code)];
}

/** Each socket has a key of its own, so that a projector and a phone can both be consoles. */
export function teacherKeys(code: string): Keys | undefined {
  const own = ownClasses().find((each) => each.code === code);
  return own && { key: randomHex(16), voucher: own.key };
}
