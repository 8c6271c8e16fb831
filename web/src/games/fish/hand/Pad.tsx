import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { muted } from "../../../platform/senses/sound";
import { channels } from "../../../platform/senses/touchChannels";
import { Back } from "../pieces/Back";
import { Fish, type Front } from "../pieces/Fish";
import type { Gesture } from "./keyedRub";
import "./pad.css";
import { Float, MannerSign, Splash } from "../pieces/signs";
import { useTouch, type Surface } from "./useTouch";

const ARROWS: Record<string, Gesture> = {
  ArrowUp: "portrait",
  ArrowDown: "portrait",
  ArrowLeft: "landscape",
  ArrowRight: "landscape",
};

interface Props extends Surface {
  /** The side that shows. Without one, the back does. */
  front?: Front;
  /** The tile came by a key or a screen reader: rub it at once, and perhaps take the focus. */
  start?: "rub" | "focus";
  first?: boolean;
  /** Other pads share the motor and the speaker, so only the float is this player's own. */
  shared?: boolean;
  children?: ComponentChildren;
}

/** One tile, large enough to rub. Give it a new `key` for each tile. */
export function Pad({ front, start, first, shared, children, ...surface }: Props) {
  const say = words().fish;
  const { cue, rub, handlers } = useTouch(surface);
  const keys = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (start) rub();
    if (start === "focus") keys.current?.focus({ preventScroll: true });
  }, []);

  // The arrows rub from the buttons beside the pad too, where the focus often is.
  useLayoutEffect(() => {
    const hand = keys.current?.closest<HTMLElement>(".fish-hand") ?? keys.current;
    function onKeyDown(event: KeyboardEvent) {
      const gesture = ARROWS[event.key];
      if (!gesture) return;
      event.preventDefault();
      rub(gesture);
    }
    hand?.addEventListener("keydown", onKeyDown);
    return () => hand?.removeEventListener("keydown", onKeyDown);
  }, []);

  const silent = muted.value || channels.value?.sound === false;
  const cueAlone = shared || (silent && !channels.value?.vibration);
  return (
    <div class="fish-pad" data-cue-alone={cueAlone || undefined}>
      <div class="fish-cue" ref={cue}>
        <Float />
        <div class="fish-splash">
          <Splash />
        </div>
      </div>
      <div class="fish-surface" {...handlers}>
        {front ? <Fish front={front} /> : <Back back={surface.back} />}
        {surface.manner && <MannerSign manner={surface.manner} />}
      </div>
      <button
        type="button"
        class="fish-rub"
        ref={keys}
        data-first={first || undefined}
        aria-label={say.rub({ tile: front ? say.fish[front] : say.back[surface.back] })}
        onClick={() => rub()}
      />
      {children}
    </div>
  );
}

/** Where the pad would be. */
export const EmptyPad = ({ children }: { children: ComponentChildren }) => (
  <div class="fish-pad fish-pad-empty">{children}</div>
);
