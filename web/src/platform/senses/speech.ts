// Words for those who do not read the screen: a screen reader's live region, and a voice.

import { signal } from "@preact/signals";
import { likeness } from "../language/tags";
import { isolate, language } from "../language/words";
import { stored } from "../storage";
import { muted } from "./sound";

export const speakPrompts = stored("speak", false);

export interface Announcement {
  id: number;
  text: string;
  urgent: boolean;
}

const KEPT = 4;
let count = 0;

/** The latest few, for the page's live regions. */
export const announcements = signal<Announcement[]>([]);

/** Tell a screen reader. What is `urgent` interrupts, as the start of a race must. */
export function announce(text: string, { urgent = false } = {}): void {
  announcements.value = [...announcements.peek().slice(1 - KEPT), { id: ++count, text, urgent }];
}

/** Apple lists joke voices, and robotic old ones, among its good ones. Safari tells them by address. */
const ODD_VOICES =
  /com\.apple\.(speech\.synthesis\.voice|eloquence)|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Only a voice on this device will do: others send the text to their makers. */
export function localVoice(tag = language.peek()): SpeechSynthesisVoice | undefined {
  // A plain tag, such as "en", names no region, so the device's own choice stands.
  const fitsRegion = ({ lang }: SpeechSynthesisVoice) =>
    !tag.includes("-") || likeness(lang, tag) === 2;
  const rank = (voice: SpeechSynthesisVoice) =>
    ODD_VOICES.test(voice.voiceURI) ? 4 : (fitsRegion(voice) ? 0 : 2) + (voice.default ? 0 : 1);
  return globalThis.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && likeness(voice.lang, tag) > 0)
    .sort((a, b) => rank(a) - rank(b))[0];
}

const quotes = new Map<string, string>();

/** Words for a sentence, which will be spoken and marked as their own language. */
export function quote(text: string, tag: string): string {
  quotes.set(isolate(text), tag);
  return isolate(text);
}

/** A sentence, cut wherever it quotes another language than the page's. Only those parts have a tag. */
export function partsOf(sentence: string): { text: string; tag?: string }[] {
  const parts: { text: string; tag?: string }[] = [];
  for (const text of sentence.split(/(\u2068[^\u2068\u2069]*\u2069)/).filter(Boolean)) {
    const tag = quotes.get(text) === language.peek() ? undefined : quotes.get(text);
    const last = parts.at(-1);
    if (last && !last.tag && !tag) last.text += text;
    else parts.push({ text, tag });
  }
  return parts;
}

let unlocked = false;

/** For a gesture. An iPhone speaks only once it has been asked to in one, if only to say nothing. */
export function unlockSpeech(): void {
  if (unlocked || !speakPrompts.peek() || !globalThis.speechSynthesis) return;
  unlocked = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** A prompt that has waited longer for a voice is about a screen that may be gone. */
const STALE_MS = 5_000;
let unsaid: { text: string; at: number } | undefined;

function catchUp(): void {
  if (unsaid && performance.now() - unsaid.at < STALE_MS) speak(unsaid.text, unsaid.at);
}

/** Say it aloud. Browsers list their voices only some time after they are first asked. */
export function speak(text: string, at = performance.now()): void {
  unsaid = undefined;
  if (muted.peek()) return;
  // A word with no voice of its language is left out: another's would teach it wrongly.
  const parts = partsOf(text).flatMap(({ text, tag }) => {
    const voice = localVoice(tag);
    return voice && /[\p{L}\p{N}\p{S}]/u.test(text) ? { text, voice } : [];
  });
  if (!parts.length) {
    unsaid = { text, at };
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", catchUp);
    return;
  }
  speechSynthesis.cancel();
  for (const { text, voice } of parts) {
    // Android goes by the language alone, and writes its tags with an underscore.
    const lang = voice.lang.replaceAll("_", "-");
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }));
  }
}

/** Tell the player what to do next, in every way that they have asked for. */
export function prompt(text: string, { urgent = false } = {}): void {
  announce(text, { urgent });
  if (speakPrompts.peek()) speak(text);
}
