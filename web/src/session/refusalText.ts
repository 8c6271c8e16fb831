import type { Refusal } from "./connection/connection";
import { MAX_NAME_LETTERS } from "../generated/wire";
import { words } from "../platform/language/words";

export function refusalText(reason: Refusal): string {
  const told = words().refusal[reason];
  return typeof told === "function" ? told({ most: MAX_NAME_LETTERS }) : told;
}
