import { useLayoutEffect, useRef } from "preact/hooks";
import { RELIEFS } from "../../../generated/fish";
import { Finger, SIDE, type Manner, type Point, type Pulse } from "../../../platform/senses/touch";
import { emit, hush, still, tremble } from "../../../platform/senses/touchChannels";
import { rubByKey, type Gesture } from "./keyedRub";
import type { BackName } from "../types";
import { VOICES } from "../pieces/voices";

export interface Surface {
  back: BackName;
  manner: Manner;
  /** Another tile is another surface, though its back be the same. */
  tile?: number;
  onPulse?: () => void;
  /** A finger has lifted, and felt nothing. */
  onMiss?: () => void;
}

const KEYS = "keys";

/**
 * Follows the fingers on a pad. Pulses and the cue go out inside the pointer's own event, with no
 * render in between, which keeps them within a frame and keeps the back out of the document.
 */
export function useTouch({ back, manner, tile, ...listeners }: Surface) {
  const cue = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number | typeof KEYS, Finger>()).current;
  const keyed = useRef<{ gesture: Gesture; stop: () => void } | null>(null);
  const latest = useRef(listeners);
  latest.current = listeners;
  const touch = useRef({ padPx: 0, felt: false }).current;

  function show([x, y]: Point, pulse: Pulse | null) {
    if (!cue.current?.lastElementChild) return;
    if (pulse) emit(pulse, VOICES[back], cue);
    if (pulse) tremble(cue.current.lastElementChild, pulse);
    const px = (length: number) => (touch.padPx * Math.min(SIDE, Math.max(0, length))) / SIDE;
    cue.current.style.transform = `translate(${px(x)}px, ${px(y)}px)`;
    if (!pulse) return;
    touch.felt = true;
    latest.current.onPulse?.();
  }

  const toucher = (id: number | typeof KEYS) => ({
    down(point: Point, at: number) {
      const finger = new Finger(RELIEFS[back], manner);
      fingers.set(id, finger);
      Object.assign(touch, { padPx: cue.current?.parentElement?.offsetWidth ?? 0, felt: false });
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
  function lift({ pointerId }: PointerEvent) {
    if (fingers.has(pointerId) && !touch.felt) latest.current.onMiss?.();
    toucher(pointerId).up();
  }

  useLayoutEffect(
    () => () => {
      keyed.current?.stop();
      for (const id of fingers.keys()) toucher(id).up();
      hush(cue);
      still(cue.current?.lastElementChild);
    },
    [tile],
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
