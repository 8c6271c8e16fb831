// Every sound is made here, with Web Audio: there are no recordings to load.

import { stored } from "../storage";

export const muted = stored("muted", false);

let context: AudioContext | undefined;

/** Browsers allow sound only after a gesture, and iOS takes it away again after a sleep. */
export function unlockSound(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  // Without this, the silent switch of an iPhone mutes the fish.
  if (audioSession && !muted.value) audioSession.type = "playback";
  context ??= globalThis.AudioContext && new AudioContext({ latencyHint: "interactive" });
  if (context && context.state !== "running") context.resume().catch(() => undefined);
}

/** The context to play on, if anything can be heard. */
export const audio = (): AudioContext | undefined =>
  muted.peek() || context?.state !== "running" ? undefined : context;

export interface Note {
  hz: number;
  ms: number;
  afterMs?: number;
  /** The pitch slides here. */
  toHz?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
}

export function play(...notes: Note[]): void {
  const output = audio();
  if (!output) return;
  for (const { hz, ms, afterMs = 0, toHz, wave = "triangle", volume = 0.25 } of notes) {
    const start = output.currentTime + afterMs / 1000;
    const end = start + ms / 1000;
    const voice = new OscillatorNode(output, { type: wave });
    const envelope = new GainNode(output, { gain: 0 });
    voice.frequency.setValueAtTime(hz, start);
    if (toHz) voice.frequency.exponentialRampToValueAtTime(toHz, end);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    voice.connect(envelope).connect(output.destination);
    voice.start(start);
    voice.stop(end);
  }
}

const tune = (pitches: number[], gapMs: number, ms: number): Note[] =>
  pitches.map((hz, index) => ({ hz, ms, afterMs: index * gapMs }));

/** The sounds that mean the same in every game. */
export const sounds = {
  tap: () => play({ hz: 520, toHz: 700, ms: 70 }),
  count: () => play({ hz: 440, ms: 140 }),
  go: () => play({ hz: 880, ms: 260 }),
  right: () => play(...tune([659, 988], 90, 240)),
  wrong: () => play({ hz: 220, toHz: 140, ms: 320, wave: "sine", volume: 0.35 }),
  /** Rising, like a question. */
  again: () => play({ hz: 392, ms: 120 }, { hz: 494, ms: 220, afterMs: 130 }),
  yourTurn: () => play(...tune([523, 784], 120, 200)),
  fanfare: () => play(...tune([523, 659, 784, 1047, 784, 1047], 140, 380)),
};
