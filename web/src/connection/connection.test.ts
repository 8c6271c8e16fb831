import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLOSE_CODES, MAX_UNANSWERED, type Update } from "../generated/wire";
import { Connection } from "./connection";

class FakeSocket {
  sent: string[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  close = vi.fn();
  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(text);
  }
  get messages() {
    return this.sent.filter((text) => text !== "ping").map((text) => JSON.parse(text));
  }
  update(update: Partial<Update>) {
    this.onmessage?.({ data: JSON.stringify({ seq: 0, ...update }) });
  }
}

const stage = { id: "r", name: "race", open: true, race: true, ms_left: null, ms_total: null };
const WHOLE = { room: { phase: "playing", games: 1 }, play: { stage, view: { scores: [] } } };

let sockets: FakeSocket[];
let frames: (() => void)[];
let connection: Connection;
const page = Object.assign(new EventTarget(), { hidden: false });
const told = vi.fn();
const latest = () => sockets[sockets.length - 1];

function letIn() {
  latest().onopen();
  latest().update(WHOLE);
}

function breakAndMend() {
  latest().onclose({ code: 1006 });
  vi.advanceTimersToNextTimer();
  letIn();
}

function paint() {
  connection.stopwatch.drawn(connection.state.value.play);
  for (const frame of frames.splice(0)) frame();
}

beforeEach(() => {
  vi.useFakeTimers();
  [sockets, frames, page.hidden] = [[], [], false];
  told.mockClear();
  const globals = {
    WebSocket: FakeSocket,
    document: page,
    location: { href: "http://kitchen.test/" },
    addEventListener: page.addEventListener.bind(page),
    removeEventListener: page.removeEventListener.bind(page),
    requestAnimationFrame: (frame: () => void) => frames.push(frame),
    fetch: () => Promise.reject(new Error("down")),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  connection = new Connection("KXQZB", "secret", told);
  connection.open();
});

afterEach(() => connection.close());

test("hello goes first, and commands wait until the room has answered it", () => {
  void connection.ask({ t: "start" });
  latest().onopen();
  expect(latest().messages).toMatchObject([{ t: "hello", key: "secret" }]);
  latest().update(WHOLE);
  expect(latest().messages).toMatchObject([{ t: "hello" }, { t: "start" }]);
});

test("only what has no answer is resent, with its id", () => {
  letIn();
  void connection.ask({ t: "start" });
  void connection.ask({ t: "stop" });
  const [, start, stop] = latest().messages;
  latest().update({ answers: [{ id: start.id }] });
  breakAndMend();
  expect(latest().messages.slice(1)).toEqual([stop]);
});

test("no more commands wait than the room remembers", async () => {
  letIn();
  for (let count = 0; count < MAX_UNANSWERED; count++) void connection.ask({ t: "stop" });
  expect(await connection.ask({ t: "start" })).toMatchObject({ refused: "not-now" });
  expect(latest().messages).toHaveLength(1 + MAX_UNANSWERED);
});

test("half an emoji is mended, and a whole one is left alone", () => {
  letIn();
  void connection.ask({ t: "join", name: "🐟\ud83d" });
  expect(latest().messages[1].name).toBe("🐟\ufffd");
});

test("a refusal is told unless it is quiet", async () => {
  letIn();
  const verdicts = [connection.act({}), connection.act({}, { quiet: ["too-late"] })];
  const asked = latest().messages.slice(1);
  latest().update({ answers: asked.map(({ id }) => ({ id, refused: "too-late" })) });
  expect(await Promise.all(verdicts)).toEqual(["too-late", "too-late"]);
  expect(told.mock.calls).toEqual([["too-late"]]);
});

test("a line that answers pings stays up, and a silent one is told within six seconds", () => {
  letIn();
  for (let second = 0; second < 30; second++) {
    vi.advanceTimersByTime(1000);
    if (latest().sent.pop() === "ping") latest().onmessage({ data: "pong" });
  }
  expect([connection.trouble.value, sockets.length]).toEqual([null, 1]);
  vi.advanceTimersByTime(6000);
  expect(connection.trouble.value).toBe("lost");
  expect(sockets[0].close).toHaveBeenCalled();
});

test.each(["online", "visibilitychange"])("retries slow down, but %s retries at once", (event) => {
  for (let failure = 0; failure < 8; failure++) {
    latest().onclose({ code: 1006 });
    vi.advanceTimersToNextTimer();
  }
  latest().onclose({ code: 1006 });
  vi.advanceTimersByTime(1000);
  expect(sockets).toHaveLength(9);
  page.dispatchEvent(new Event(event));
  expect(sockets).toHaveLength(10);
});

test.each(Object.entries(CLOSE_CODES))("%s is told, and retried only if it passes", (why, code) => {
  letIn();
  latest().onclose({ code });
  expect(connection.trouble.value).toBe(why);
  vi.advanceTimersByTime(1000);
  page.dispatchEvent(new Event("online"));
  expect(sockets.length > 1).toBe(code >= 4100);
});

test("the room is told of a hidden page, also on a new socket", () => {
  letIn();
  page.hidden = true;
  page.dispatchEvent(new Event("visibilitychange"));
  breakAndMend();
  expect(sockets[0].messages[1]).toEqual({ t: "presence", hidden: true });
  expect(sockets[1].messages[0]).toMatchObject({ t: "hello", hidden: true });
});

test("the stopwatch runs from the first paint of a race on each socket", () => {
  const tapIn = (ms: number) => {
    void connection.act({}, { at: performance.now() + ms });
    return latest().messages.at(-1).ms;
  };
  letIn();
  expect(tapIn(0)).toBeNull();
  vi.advanceTimersByTime(900);
  paint();
  expect(tapIn(250)).toBe(250);

  vi.advanceTimersByTime(500);
  latest().update({ play: WHOLE.play });
  paint();
  expect(tapIn(0)).toBe(500);

  breakAndMend();
  paint();
  expect(tapIn(40)).toBe(40);
});

test.each([
  [20, 2_020],
  [10_000, 2_100],
])("a freeze of 2 s, first painted after %i ms, ends %i ms after it came", (paintMs, endMs) => {
  const play = { ...WHOLE.play, frozen_until_ms: { 1: 2_000 } };
  const arrived = performance.now();
  latest().onopen();
  latest().update({ ...WHOLE, play });
  vi.advanceTimersByTime(paintMs);
  latest().update({ play });
  paint();
  expect(connection.stopwatch.thaws(connection.state.value.play)).toEqual({ 1: arrived + endMs });
});

test.each([
  [400, "no-upgrade"],
  [403, "foreign"],
])("sockets that fail while a POST gets %i are told as %s", async (posted, trouble) => {
  vi.stubGlobal("fetch", async (_path, { method }) => ({ status: method ? posted : 426 }));
  for (let tries = 0; tries < 3; tries++) {
    latest().onclose({ code: 1006 });
    await vi.advanceTimersToNextTimerAsync();
  }
  expect(connection.trouble.value).toBe(trouble);
});
