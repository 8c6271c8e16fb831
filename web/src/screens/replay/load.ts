// From a record to its review. The rules are the server's, so it is the server that replays it.

import { MAX_RECORD_BYTES, type RecordCause, type Review } from "../../generated/wire";

const TIMEOUT_MS = 30_000;

/** A file, or the address of a room's last game. */
export type Source = File | string;

export type Problem = "bad-file" | "too-big" | "unreadable" | "gone" | "busy" | "unreachable";

/** Why a record is invalid. */
export interface Flaw {
  cause: RecordCause;
  /** Counted from 0, as in the record. */
  action: number | null;
  line: number | null;
  /** In more detail, in English. */
  error: string;
}

export type Loaded = { review: Review; record: Blob } | { problem: Problem; flaw?: Flaw };

const PROBLEMS: Record<number, Problem> = {
  400: "bad-file",
  403: "gone",
  404: "gone",
  413: "too-big",
  429: "busy",
  503: "busy",
};

async function refusal(response: Response): Promise<Loaded> {
  const problem = PROBLEMS[response.status] ?? "unreachable";
  if (problem !== "bad-file") return { problem };
  return { problem, flaw: (await response.json()) as Flaw };
}

async function reviewOf(bytes: ArrayBuffer): Promise<Loaded> {
  const signal = AbortSignal.timeout?.(TIMEOUT_MS);
  const response = await fetch("api/replay", { method: "POST", body: bytes, signal });
  if (!response.ok) return refusal(response);
  const record = new Blob([bytes], { type: "application/json" });
  return { review: (await response.json()) as Review, record };
}

async function fromRoom(path: string): Promise<Loaded> {
  const response = await fetch(path, { signal: AbortSignal.timeout?.(TIMEOUT_MS) });
  return response.ok ? reviewOf(await response.arrayBuffer()) : refusal(response);
}

async function fromFile(file: File): Promise<Loaded> {
  if (file.size > MAX_RECORD_BYTES) return { problem: "too-big" };
  // A dropped folder looks like a file until it is read.
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? reviewOf(bytes) : { problem: "unreadable" };
}

export const load = (source: Source): Promise<Loaded> =>
  (typeof source === "string" ? fromRoom(source) : fromFile(source)).catch(() => ({
    problem: "unreachable",
  }));
