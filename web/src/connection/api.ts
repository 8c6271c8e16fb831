// The server's HTTP routes. Each address is relative, so the page works under any prefix.

import type { Setup } from "../generated/wire";
import { toJson } from "./text";

const TIMEOUT_MS = 15_000;

export type Failure = "unreachable" | "no-room" | "damaged" | "too-many" | "storage" | "outdated";

export class RequestFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof RequestFailed ? error.failure : "unreachable";

const FAILURES: Record<number, Failure> = {
  400: "outdated",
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

export async function createRoom(setup: Pick<Setup, "game"> & Partial<Setup>): Promise<string> {
  const headers = { "Content-Type": "application/json" };
  const init = { method: "POST", headers, body: toJson(setup) };
  return (await json<{ code: string }>("api/rooms", init)).code;
}

export const findRoom = (code: string) => json<{ code: string; game: string }>(`api/rooms/${code}`);

export const recordPath = (code: string): string => `api/rooms/${code}/record`;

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

/** Whether plain requests reach the socket's route, which answers them with 426. */
export const socketRouteAnswers = (code: string): Promise<boolean> =>
  request(socketPath(code)).then(
    ({ status }) => status === 426,
    () => false,
  );
