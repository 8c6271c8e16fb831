// The server's HTTP routes. Each address is relative, so the page works under any prefix.

import type { RoomView, Setup } from "../../generated/wire";
import { toJson } from "./text";
import { isWebKit } from "./webkit";

const TIMEOUT_MS = 15_000;

export type Failure =
  | "unreachable"
  | "no-room"
  | "damaged"
  | "too-many"
  | "storage"
  | "outdated"
  | "foreign"
  | "password";

export class RequestFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof RequestFailed ? error.failure : "unreachable";

const FAILURES: Record<number, Failure> = {
  400: "outdated",
  401: "password",
  403: "foreign",
  404: "no-room",
  410: "damaged",
  429: "too-many",
  503: "storage",
};

const request = (path: string, init?: RequestInit) =>
  fetch(path, { cache: "no-store", signal: AbortSignal.timeout?.(TIMEOUT_MS), ...init });

async function json<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await request(path, init);
  if (!response.ok) throw new RequestFailed(FAILURES[response.status] ?? "unreachable");
  return (await response.json()) as T;
}

export type NewRoom = Pick<Setup, "game"> & Partial<Setup> & { teacher?: string };

export async function createRoom(
  room: NewRoom & { password?: string; key?: string },
): Promise<string> {
  const headers = { "Content-Type": "application/json" };
  const init = { method: "POST", headers, body: toJson(room) };
  return (await json<{ code: string }>("api/rooms", init)).code;
}

interface About {
  keep_days: number;
  class_days: number;
  database: boolean;
  /** The company that carries the traffic of guests from outside. */
  tunnel: string | null;
  password: boolean;
}

export const fetchAbout = () => json<About>("api/about");

/** The page as the server has it now. */
export async function fetchPage(): Promise<Document> {
  return new DOMParser().parseFromString(await (await request("./")).text(), "text/html");
}

export const findRoom = (code: string) => json<{ code: string; game: string }>(`api/rooms/${code}`);

export const recordPath = ({ code, record_pass, in_class }: RoomView): string =>
  `api/rooms/${code}/record` +
  (in_class ? `?table=${in_class.table}` : record_pass ? `?pass=${record_pass}` : "");

export interface Invitation {
  url: string;
  /** Rows of 0 and 1. */
  qr: string[];
}

export const addressOf = (fragment: string): string =>
  location.origin + location.pathname + fragment;

/** An address of this page as other devices can reach it. */
export const invitationTo = (fragment: string) =>
  json<Invitation>(`api/invite?to=${encodeURIComponent(addressOf(fragment))}`);

const socketPath = (code: string) => `api/rooms/${code}/socket`;

export const socketUrl = (code: string): string =>
  new URL(socketPath(code), location.href).href.replace(/^http/, "ws");

/** With "no-socket" a proxy is only one suspect: iCloud Private Relay does the same to Safari. */
export type Obstacle = "foreign" | "no-upgrade" | "no-socket";

/** Why a socket would not open, if the server is there. Its route answers a plain GET with 426. */
export async function obstacleTo(code: string): Promise<Obstacle | null> {
  try {
    const { status } = await request(socketPath(code));
    if (status !== 426) return status === 403 ? "foreign" : null;
    // A socket names the page's origin, and so does a POST, but not a GET. With no body, this
    // opens no room.
    const post = await request("api/rooms", { method: "POST" });
    if (post.status === 403) return "foreign";
    return isWebKit() ? "no-socket" : "no-upgrade";
  } catch {
    return null;
  }
}
