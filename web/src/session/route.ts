// The page's addresses. All are fragments, so the server needs no routes and sees no ticket.

import { signal } from "@preact/signals";
import { MAX_PUPILS } from "../generated/wire";
import { tidyCode } from "./connection/code";
import { isGame, type GameId } from "./gameIds";
import { forgetSpareEntry, isOnSpareEntry } from "../ui/back";

export type Route =
  | { at: "home" | "privacy" }
  | { at: "class"; handed?: { code: string; key: string } }
  | { at: "learn" | "practice"; game: GameId }
  | { at: "room"; code: string; ticket?: string; table?: number }
  | { at: "table"; code: string; table?: number };

/** Of a class. */
const tableOf = (typed: string) =>
  /^[1-9]\d?$/.test(typed) && Number(typed) <= MAX_PUPILS ? { table: Number(typed) } : {};

export function parseRoute(fragment: string): Route {
  const [typed = "", first = "", second = "", third = ""] = fragment.replace(/^#/, "").split("/");
  const code = tidyCode(typed.replaceAll("%20", " "));
  if (code && first === "table") return { at: "table", code, ...tableOf(second) };
  if (code && first === "seat" && /^\w{16,64}$/.test(second)) {
    return { at: "room", code, ticket: second };
  }
  if (code) return { at: "room", code, ...tableOf(first) };
  const classCode = first === "class" && /^\w{16,64}$/.test(third) && tidyCode(second);
  if (classCode) return { at: "class", handed: { code: classCode, key: third } };
  if (first === "class" || first === "privacy") return { at: first };
  if ((first === "learn" || first === "practice") && isGame(second)) {
    return { at: first, game: second };
  }
  return { at: "home" };
}

export function href(to: Route): string {
  switch (to.at) {
    case "home":
      return "#";
    case "class":
      return to.handed ? `#/class/${to.handed.code}/${to.handed.key}` : "#/class";
    case "privacy":
      return `#/${to.at}`;
    case "table":
      return `#${to.code}/table${to.table ? `/${to.table}` : ""}`;
    case "room":
      if (to.table) return `#${to.code}/${to.table}`;
      return to.ticket ? `#${to.code}/seat/${to.ticket}` : `#${to.code}`;
    default:
      return `#/${to.at}/${to.game}`;
  }
}

export const route = signal(parseRoute(globalThis.location?.hash ?? ""));
globalThis.addEventListener?.("hashchange", () => (route.value = parseRoute(location.hash)));

export function go(to: Route, { replace = false } = {}): void {
  history[replace || isOnSpareEntry() ? "replaceState" : "pushState"](null, "", href(to));
  forgetSpareEntry();
  route.value = to;
}

export const goHome = (): void => go({ at: "home" });
