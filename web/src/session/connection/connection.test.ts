import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLOSE_CODES, MAX_UNANSWERED, type Update } from "../../generated/wire";
import { Connection } from "./connection";

class FakeSocket {
  sent: string[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  close = vi.fn();
  CONNECTING = 0;
  readyState = 0;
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

const APPLE = "Apple Computer, Inc.";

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
    navigator: { vendor: "" },
    MessageChannel: class {
      port1 = { onmessage: vi.fn(), close: vi.fn() };
      port2 = { postMessage: () => this.port1.onmessage() };
    },
    fetch: () => Promise.reject(new Error("down")),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  connection = new Connection("KXQZB", { key: "secret" }, told);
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
  for (let count = 0; count < MAX_UNANSWERED; count++)
    void connection.ask({ t: "stop", games: count });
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
  expect(sockets[0].messages[1]).toMatchObject({ t: "presence", hidden: true });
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
  [400, "", "no-upgrade"],
  [400, APPLE, "no-socket"],
  [403, "", "foreign"],
])(
  "sockets that fail while a POST gets %i on '%s' are told as %s",
  async (posted, vendor, trouble) => {
    vi.stubGlobal("navigator", { vendor });
    vi.stubGlobal("fetch", async (_path, { method }) => ({ status: method ? posted : 426 }));
    for (let tries = 0; tries < 3; tries++) {
      latest().onclose({ code: 1006 });
      await vi.advanceTimersToNextTimerAsync();
    }
    expect(connection.trouble.value).toBe(trouble);
  },
);

test.each([
  ["", 1],
  [APPLE, 0],
])("on '%s' a socket that never connects is closed %i times, until it opens", (vendor, times) => {
  vi.stubGlobal("navigator", { vendor });
  vi.advanceTimersByTime(3_500);
  expect(sockets).toHaveLength(2);
  expect(sockets[0].close).toHaveBeenCalledTimes(times);
  sockets[0].onopen?.();
  expect(sockets[0].close).toHaveBeenCalledOnce();
  expect(sockets[0].sent).toEqual([]);
});

const passed = () => latest().messages.flatMap(({ t, ms }) => (t === "passed" ? [ms] : []));

/** Time passes, and each frame is painted. */
function wait(ms: number) {
  for (let step = 0; step < ms; step += 10) {
    vi.advanceTimersByTime(10);
    for (const frame of frames.splice(0)) frame();
  }
}

test("a question is answered from the stopwatch, once a touch of that time could have come", () => {
  letIn();
  latest().update({ question: { stage: "r", ms: 500 } });
  wait(1_000);
  expect(passed()).toEqual([]);
  paint();
  wait(530);
  expect(passed()).toEqual([0]);
  wait(1_000);
  expect(passed()).toEqual([0, 500]);
});

test("an answer waits for a frame, before which the browser hands over the touches it has", () => {
  letIn();
  paint();
  vi.advanceTimersByTime(900);
  latest().update({ question: { stage: "r", ms: 500 } });
  void connection.act({}, { at: performance.now() - 450 });
  wait(10);
  expect(latest().messages.slice(-2)).toMatchObject([
    { t: "act", ms: 450 },
    { t: "passed", ms: 860 },
  ]);
});

test.each([
  ["that began earlier is decided", 400, 300, 300],
  ["that rests is given up", 400, 5_000, 1_000],
])("an answer waits until a slide %s", (_, beganMs, lastsMs, waitsMs) => {
  letIn();
  paint();
  wait(beganMs);
  setTimeout(connection.stopwatch.hold(performance.now()), lastsMs);
  latest().update({ question: { stage: "r", ms: 500 } });
  wait(waitsMs - 10);
  expect(passed()).toHaveLength(1);
  wait(20);
  expect(passed()).toHaveLength(2);
});

test("an answer does not go past a slide that began after the time that was asked for", () => {
  letIn();
  paint();
  wait(600);
  connection.stopwatch.hold(performance.now());
  wait(200);
  latest().update({ question: { stage: "r", ms: 500 } });
  wait(10);
  expect(passed()).toEqual([0, 600]);
});

test("a question is not answered on a later socket, whose stopwatch is another", () => {
  letIn();
  paint();
  latest().update({ question: { stage: "r", ms: 2_000 } });
  breakAndMend();
  wait(2_500);
  expect(passed()).toEqual([]);
});

test.each([
  [100, 2],
  [3_000, 1],
])("two taps for a robot, answered after %i ms, add %i", async (answerMs, robots) => {
  letIn();
  const asked = () => latest().messages.filter(({ t }) => t === "add-bot");
  for (let tap = 0; tap < 2; tap++) void connection.ask({ t: "add-bot" });
  vi.advanceTimersByTime(answerMs);
  latest().update({ answers: [{ id: asked()[0].id }] });
  await vi.advanceTimersByTimeAsync(0);
  expect(asked()).toHaveLength(robots);
});

test.each([
  [false, []],
  [true, [["cut-off"]]],
])("a lost race is blamed on the connection only if it stalled: %s", (stalls, blamed) => {
  letIn();
  void connection.act({}, { at: 0, quiet: ["too-late"] });
  const { id } = latest().messages[1];
  vi.advanceTimersByTime(1_000);
  if (!stalls) latest().onmessage({ data: "pong" });
  vi.advanceTimersByTime(1_500);
  expect(connection.stalled.value).toBe(stalls);
  latest().update({ answers: [{ id, refused: "too-late" }] });
  expect([told.mock.calls, connection.stalled.value]).toEqual([blamed, false]);
});

test("a page that is refused as one too many knocks ever more seldom", () => {
  const refuse = () => {
    const before = Date.now();
    latest().onopen();
    latest().onclose({ code: CLOSE_CODES["too-many"] });
    vi.advanceTimersToNextTimer();
    return Date.now() - before;
  };
  const waits = Array.from({ length: 8 }, refuse);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(1_000);
  expect(waits[7]).toBeGreaterThanOrEqual(10_000);
  expect(waits[7]).toBeLessThanOrEqual(20_000);
});
