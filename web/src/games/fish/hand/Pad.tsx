import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { reducedMotion } from "../../../platform/media";
import { floatIsAlone } from "../../../platform/senses/touchChannels";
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

const SWELL = { transform: ["scale(0.85)", "none"] };
const SWELL_MS = 140;

interface Props extends Surface {
  /** The side that shows. Without one, the back does. */
  front?: Front;
  /** The tile came by a key or a screen reader: rub it at once, and perhaps take the focus. */
  start?: "rub" | "focus";
  /** The back lies under the fish, and shows as it is rubbed. Only to teach with. */
  bared?: "by-touch" | "for-good";
  first?: boolean;
  /** Other pads share the motor and the speaker, so only the float is this player's own. */
  shared?: boolean;
  children?: ComponentChildren;
}

/** One tile, large enough to rub. It stays as tiles come and go, so that it is drawn only once. */
export function Pad({ front, bared, start, first, shared, children, ...surface }: Props) {
  const say = words().fish;
  const { cue, rub, handlers } = useTouch(surface);
  const keys = useRef<HTMLButtonElement>(null);
  const face = useRef<HTMLDivElement>(null);
  const latestRub = useRef(rub);
  latestRub.current = rub;
  useLayoutEffect(() => {
    if (!reducedMotion.peek()) face.current?.lastElementChild?.animate(SWELL, SWELL_MS);
    if (start) rub();
    if (start === "focus") keys.current?.focus({ preventScroll: true });
  }, [surface.tile]);

  // The arrows rub from the buttons beside the pad too, where the focus often is.
  useLayoutEffect(() => {
    const hand = keys.current?.closest<HTMLElement>(".fish-hand") ?? keys.current;
    function onKeyDown(event: KeyboardEvent) {
      const gesture = ARROWS[event.key];
      if (!gesture) return;
      event.preventDefault();
      latestRub.current(gesture);
    }
    hand?.addEventListener("keydown", onKeyDown);
    return () => hand?.removeEventListener("keydown", onKeyDown);
  }, []);

  const cueAlone = shared || floatIsAlone();
  return (
    <div class="fish-pad" data-cue-alone={cueAlone || undefined}>
      <div class="fish-cue" ref={cue}>
        <Float />
        <div class="fish-splash">
          <Splash />
        </div>
      </div>
      <div class="fish-surface" data-bared={bared} ref={face} {...handlers}>
        {surface.manner && <MannerSign manner={surface.manner} />}
        {(!front || bared) && <Back back={surface.back} />}
        {front && <Fish front={front} />}
      </div>
      <button
        type="button"
        class="fish-rub"
        data-keeps-arrows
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
