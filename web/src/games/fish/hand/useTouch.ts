import { useLayoutEffect, useRef } from "preact/hooks";
import { RELIEFS } from "../../../generated/fish";
import { Finger, SIDE, type Manner, type Point, type Pulse } from "../../../platform/senses/touch";
import { emit, hush, tremble } from "../../../platform/senses/touchChannels";
import { rubByKey, type Gesture } from "./keyedRub";
import type { BackName } from "../types";
import { VOICES } from "../pieces/voices";

export interface Surface {
  back: BackName;
  manner: Manner;
  onPulse?: () => void;
}

const KEYS = "keys";

/**
 * Follows the fingers on a pad. Pulses and the cue go out inside the pointer's own event, with no
 * render in between, which keeps them within a frame and keeps the back out of the document.
 */
export function useTouch({ back, manner, onPulse }: Surface) {
  const cue = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number | typeof KEYS, Finger>()).current;
  const keyed = useRef<{ gesture: Gesture; stop: () => void } | null>(null);
  const latest = useRef(onPulse);
  latest.current = onPulse;

  function show([x, y]: Point, pulse: Pulse | null) {
    if (!cue.current?.lastElementChild) return;
    if (pulse) emit(pulse, VOICES[back], cue);
    if (pulse) tremble(cue.current.lastElementChild, pulse);
    const onPad = (length: number) => `${Math.min(SIDE, Math.max(0, length))}%`;
    Object.assign(cue.current.style, { left: onPad(x), top: onPad(y) });
    if (pulse) latest.current?.();
  }

  const toucher = (id: number | typeof KEYS) => ({
    down(point: Point, at: number) {
      const finger = new Finger(RELIEFS[back], manner);
      fingers.set(id, finger);
      cue.current?.toggleAttribute("data-down", true);
      show(point, finger.press(point, at));
    },
    move(point: Point, at: number) {
      const finger = fingers.get(id);
      if (finger) show(point, finger.slide(point, at));
    },
    up() {
      fingers.delete(id);
      if (id === KEYS) keyed.current = null;
      cue.current?.toggleAttribute("data-down", fingers.size > 0);
    },
  });

  const pointOf = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return [
      (SIDE * (event.clientX - box.left)) / box.width,
      (SIDE * (event.clientY - box.top)) / box.height,
    ];
  };
  const lift = (event: PointerEvent) => toucher(event.pointerId).up();

  useLayoutEffect(
    () => () => {
      keyed.current?.stop();
      hush(cue);
    },
    [],
  );

  return {
    cue,
    /** A held key repeats, which must not restart its stroke. */
    rub(gesture: Gesture = manner ?? "landscape") {
      if (keyed.current?.gesture === gesture) return;
      keyed.current?.stop();
      keyed.current = { gesture, stop: rubByKey(gesture, toucher(KEYS)) };
    },
    handlers: {
      onPointerDown(event: PointerEvent) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        toucher(event.pointerId).down(pointOf(event), event.timeStamp);
      },
      onPointerMove: (event: PointerEvent) =>
        toucher(event.pointerId).move(pointOf(event), event.timeStamp),
      onPointerUp: lift,
      onPointerCancel: lift,
      // A dab needs no mouse events and no click after it.
      onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),
    },
  };
}
