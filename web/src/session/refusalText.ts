import type { Refusal } from "./connection/connection";
import { MAX_NAME_LETTERS, MAX_PUPILS } from "../generated/wire";
import { words } from "../platform/language/words";

export function refusalText(reason: Refusal): string {
  const told = words().refusal[reason];
  const most = reason === "class-full" ? MAX_PUPILS : MAX_NAME_LETTERS;
  return typeof told === "function" ? told({ most }) : told;
}
