import { expect, test } from "vitest";
import type { PlayView, RoomView, Stage, Update } from "../../generated/wire";
import { applyUpdate, type RoomState } from "./state";

const room = (changes: Partial<RoomView> = {}) =>
  ({ phase: "playing", games: 1, paused: false, waiting: false, ...changes }) as RoomView;

const play = (stage: Partial<Stage>, scores = [0, 0]): PlayView => ({
  stage: { id: "a", name: "race", open: true, race: true, ms_left: null, ms_total: null, ...stage },
  view: { scores, winners: [] },
});

const after = (before: RoomState, update: Partial<Update>, now = 0, socket = 1) =>
  applyUpdate(before, { seq: 0, ...update }, socket, now);

const playing = after({}, { room: room(), play: play({}, [2, 1]), aid: { backs: [] } });

test("a part that an update leaves out is unchanged", () => {
  expect(after(playing, { room: room({ locked: true }) }).play).toBe(playing.play);
  expect(after(playing, { answers: [] })).toBe(playing);
});

test.each([{ paused: true }, { waiting: true }])("%j hides the table, and no more", (change) => {
  const still = after(playing, { room: room(change) });
  expect(still).toMatchObject({ play: undefined, aid: { backs: [] }, scores: [2, 1] });
});

test("a page that comes to a hidden table has the room's scores", () => {
  expect(after({}, { room: room({ paused: true, scores: [4, 0] }) }).scores).toEqual([4, 0]);
});

test.each([{ games: 2 }, { phase: "lobby" as const }])("%j forgets the game", (change) => {
  const next = after(playing, { room: room(change) });
  expect(next).toMatchObject({ play: undefined, aid: undefined, scores: undefined });
});

test("a new socket never shows the old socket's table", () => {
  expect(after(playing, { room: room() }, 0, 2).play).toBeUndefined();
});

test("the chips count points only when the scene that shows them has ended", () => {
  const scene = after(playing, { play: play({ id: "b", open: false }, [3, 1]) });
  expect(scene.scores).toEqual([2, 1]);
  expect(after(scene, { play: play({ id: "c" }, [3, 1]) }).scores).toEqual([3, 1]);
});

test("a stage keeps its times through jitter, but not when it begins again", () => {
  const timed = (ms_left: number) => ({ play: play({ id: "b", ms_left, ms_total: 9000 }) });
  const first = after(playing, timed(8000), 5000);
  expect(first.play?.stage).toMatchObject({ beganAt: 4000, endsAt: 13_000 });
  expect(after(first, timed(7000), 6200).play?.stage).toBe(first.play?.stage);
  expect(after(first, timed(9000), 13_000).play?.stage.endsAt).toBe(22_000);
});

test("a stage without a limit keeps its beginning", () => {
  expect(after(playing, { play: play({}) }, 7000).play?.stage.beganAt).toBe(0);
});
