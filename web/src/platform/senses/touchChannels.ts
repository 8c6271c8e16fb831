// The ways in which a pulse reaches a player: the motor, the speaker and a trembling cue.

import { stored } from "../storage";
import { reducedMotion } from "../media";
import { muted, play, type Note } from "./sound";
import { total, type Pulse } from "./touch";

/** The player's own answers, because some browsers claim a motor and never run it. */
export const channels = stored<{ vibration: boolean; sound: boolean } | null>("touch", null);

/** How many answers in a row were right on this device, up to `RIGHT_TO_TRUST`. */
const rightInARow = stored("touch-right", 0);
const RIGHT_TO_TRUST = 3;

export function noteAnswer(right: boolean): void {
  rightInARow.value = right ? Math.min(RIGHT_TO_TRUST, rightInARow.peek() + 1) : 0;
}

/**
 * Whether the float may be all that reaches the player. Nobody has to be asked: right answers show
 * that the other channels are worth trusting, and a wrong one that they may not be.
 */
export function floatIsAlone(): boolean {
  const said = channels.value;
  const heard = !muted.value && said?.sound !== false;
  if (!heard && !(said?.vibration ?? claimsMotor())) return true;
  return !said && rightInARow.value < RIGHT_TO_TRUST;
}

/** How a surface sounds. The crests of a pulse take its pitches in turn. */
export interface Voice {
  pitches: readonly number[];
  wave: OscillatorType;
  volume: number;
  /** Each note's pitch slides by this factor. */
  slide: number;
}

/** A note dies away at once, so it needs this much longer to be heard for as long as it is felt. */
const RING_OUT = 2.2;

const SHAKE = { transform: ["rotate(-14deg)", "translateY(-8%) rotate(14deg)"] };
const SHAKE_MS = 45;

/** Asking a cue for its animations would make the browser work out every style first. */
const trembling = new WeakMap<Element, (Animation | undefined)[]>();

export const claimsMotor = (): boolean => "vibrate" in navigator;

/** An empty pattern stops the motor. */
export function vibrate(pattern: number[]): void {
  // Before a first tap the browser refuses, and complains in its console.
  if (claimsMotor() && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate(pattern);
}

const crests = (pattern: number[]) =>
  pattern.flatMap((ms, index) =>
    index % 2 ? [] : [{ ms, afterMs: total(pattern.slice(0, index)) }],
  );

export function sound({ pattern, strength }: Pulse, voice: Voice): void {
  const notes = crests(pattern).map(({ ms, afterMs }, index): Note => {
    const hz = voice.pitches[index % voice.pitches.length] ?? 0;
    const volume = voice.volume * strength;
    return { hz, toHz: hz * voice.slide, ms: ms * RING_OUT, afterMs, wave: voice.wave, volume };
  });
  play(...notes);
}

/** Whose pulse the motor was last given, and until when it runs. */
let motor: { pad?: object; until: number } = { until: 0 };

/**
 * Play a pulse on the channels that work here. Until the player has been asked, all might.
 * The sounds of several pads mix. The motor cannot, so it finishes one pad's beat before it takes
 * another's: a beat that is cut short feels like that of another back.
 */
export function emit(pulse: Pulse, voice: Voice, pad?: object): void {
  const now = performance.now();
  const busy = pad && motor.pad && motor.pad !== pad && now < motor.until;
  if (channels.peek()?.vibration !== false && !busy) {
    motor = { pad, until: now + total(pulse.pattern) };
    vibrate(pulse.pattern);
  }
  sound(pulse, voice);
}

/** Stop the motor, if it runs for this pad. */
export function hush(pad: object): void {
  if (motor.pad !== pad) return;
  motor = { until: 0 };
  vibrate([]);
}

export function still(cue: Element | null | undefined): void {
  for (const running of (cue && trembling.get(cue)) ?? []) running?.cancel();
}

/**
 * Show `cue`, its picture shaking, during each crest. Every crest of every surface looks the same,
 * so that a screenshot tells nothing, and an animation leaves no mark in the document.
 */
export function tremble(cue: Element, { pattern }: Pulse): void {
  const duration = total(pattern);
  const keyframes = [...pattern, 0].map((_, index) => ({
    offset: total(pattern.slice(0, index)) / duration,
    opacity: 1 - (index % 2),
    easing: "step-end",
  }));
  still(cue);
  const shaking = reducedMotion.peek() ? null : cue.firstElementChild;
  trembling.set(cue, [
    cue.animate(keyframes, duration),
    shaking?.animate(SHAKE, {
      duration: SHAKE_MS,
      iterations: duration / SHAKE_MS,
      direction: "alternate",
    }),
  ]);
}
