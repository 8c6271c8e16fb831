// A reminder of how a back feels, for one that is on show anyway.

import { useLayoutEffect, useRef } from "preact/hooks";
import { RELIEFS } from "../../../generated/fish";
import { dab, total } from "../../../platform/senses/touch";
import { emit, tremble } from "../../../platform/senses/touchChannels";
import "../hand/pad.css";
import { Float, Splash } from "./signs";
import type { BackName } from "../types";
import { VOICES } from "./voices";

const RIDGES = 3;
/** The float stays this much longer than the pulse, so that the shortest can be found. */
const LINGER_MS = 600;

const floats = new Map<Element, BackName>();

/** Plays on every channel. Draw a `Reminder` of that back, or a silent device shows nothing. */
export function remind(back: BackName): void {
  const pulse = dab(RELIEFS[back], RIDGES);
  emit(pulse, VOICES[back]);
  for (const [{ firstElementChild: float, lastElementChild: splash }, shown] of floats) {
    if (shown !== back || !float || !splash) continue;
    float.animate({ opacity: [1, 1] }, total(pulse.pattern) + LINGER_MS);
    tremble(splash, pulse);
  }
}

/** The float, unseen until `remind` is called. It lies on its positioned parent. */
export function Reminder({ back }: { back: BackName }) {
  const cue = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = cue.current;
    if (!element) return;
    floats.set(element, back);
    return () => void floats.delete(element);
  }, [back]);
  return (
    <span class="fish-reminder" ref={cue}>
      <Float />
      <span class="fish-splash">
        <Splash />
      </span>
    </span>
  );
}
