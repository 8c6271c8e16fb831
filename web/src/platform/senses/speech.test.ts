import { beforeEach, expect, test, vi } from "vitest";
import { muted } from "./sound";
import { prompt, quote, speakPrompts, unlockSpeech } from "./speech";

const REMOTE = { lang: "en-GB", localService: false };
const FRENCH = { lang: "fr-FR", localService: true };
const LOCAL = { lang: "en-US", localService: true };

let voices: object[];
let said: object[];

function list(...all: object[]) {
  voices = all;
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}

beforeEach(() => {
  vi.useFakeTimers();
  [voices, said] = [[], []];
  [speakPrompts.value, muted.value] = [true, false];
  const engine = { getVoices: () => voices, cancel: vi.fn(), speak: (one) => said.push(one) };
  vi.stubGlobal("speechSynthesis", Object.assign(new EventTarget(), engine));
  vi.stubGlobal("SpeechSynthesisUtterance", function (text: string) {
    return { text };
  });
});

test("only a voice on the device, in the page's language, is given a prompt", () => {
  list(REMOTE, FRENCH);
  prompt("Never");
  expect(said).toEqual([]);
  voices.push(LOCAL);
  prompt("Look");
  expect(said).toEqual([{ text: "Look", voice: LOCAL, lang: "en-US" }]);
});

test("a quoted word gets the voice of its own language, or none", () => {
  list(LOCAL, FRENCH);
  prompt(`Gone: ${quote("le chat", "fr")}, ${quote("der Hund", "de")}`);
  expect(said).toMatchObject([
    { text: "Gone: ", voice: LOCAL },
    { text: "\u2068le chat\u2069", voice: FRENCH },
  ]);
});

test("the latest prompt is spoken once, when the voices have been listed", () => {
  prompt("Wait");
  prompt("Look");
  list(REMOTE);
  list(REMOTE, LOCAL);
  list(REMOTE, LOCAL, FRENCH);
  expect(said).toEqual([{ text: "Look", voice: LOCAL, lang: "en-US" }]);
});

test("a prompt is not spoken long after its time", () => {
  prompt("Look");
  vi.advanceTimersByTime(6_000);
  list(LOCAL);
  expect(said).toEqual([]);
});

test("nothing is spoken when muted, or unasked", () => {
  list(LOCAL);
  muted.value = true;
  prompt("Look");
  [muted.value, speakPrompts.value] = [false, false];
  prompt("Look");
  expect(said).toEqual([]);
});

test.each(["Albert", "com.apple.speech.synthesis.voice.Bahh", "com.apple.eloquence.en-US.Flo"])(
  "the joke voice %s is passed over",
  (voiceURI) => {
    list({ ...LOCAL, voiceURI, default: true }, LOCAL);
    prompt("Look");
    expect(said).toEqual([{ text: "Look", voice: LOCAL, lang: "en-US" }]);
  },
);

test("an utterance names its language as Android needs it", () => {
  list({ ...LOCAL, lang: "en_GB" });
  prompt("Look");
  expect(said).toMatchObject([{ lang: "en-GB" }]);
});

test("the first gesture says nothing aloud, so that later prompts may be spoken", () => {
  unlockSpeech();
  unlockSpeech();
  expect(said).toEqual([{ text: "" }]);
});
