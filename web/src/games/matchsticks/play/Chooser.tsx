import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { clickAtOnce } from "../../../ui/clickAtOnce";
import { PointingHand } from "../../../ui/PointingHand";
import { digitOf, isShortcut } from "./keys";
import "./keyCaps.css";
import "../table/mat.css";
import type { Colour } from "../pieces";
import { Stick } from "../table/Stick";

interface Props {
  /** All five, in the order in which they lie. */
  sticks: readonly Colour[];
  /** If any, the only ones to show. */
  offered?: readonly Colour[];
  /** The colours that are on the table. */
  allowed: Colour[];
  pointAt?: Colour;
  onChoose: (colour: Colour) => void;
}

/** A holder's sticks. Nothing lights up under a finger: neighbours would see it. */
export function Chooser({ sticks, offered = [], allowed, pointAt, onChoose }: Props) {
  const order = sticks.filter((colour) => !offered.length || offered.includes(colour));
  const say = words().matchsticks;
  const group = useRef<HTMLDivElement>(null);
  const buttons = () => [...(group.current?.querySelectorAll<HTMLElement>(":enabled") ?? [])];
  useEffect(() => buttons()[0]?.focus({ preventScroll: true }), []);

  // The sticks fade in the very next frame. The dearer drawing of the hands follows it.
  const [taken, setTaken] = useState<Colour>();
  const take = (colour: Colour) => setTaken((first) => first ?? colour);
  useEffect(() => taken && onChoose(taken), [taken]);

  function onKeyDown(event: KeyboardEvent) {
    if (isShortcut(event)) return;
    const colour = order[digitOf(event)];
    if (colour && allowed.includes(colour)) take(colour);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) buttons()[buttons().indexOf(event.target as HTMLElement) + step]?.focus();
  }

  return (
    <div
      class="ms-chooser"
      role="group"
      aria-label={say.sticks}
      ref={group}
      data-few={order.length <= 2}
      data-taken={taken !== undefined}
      onKeyDown={onKeyDown}
      onTouchEnd={clickAtOnce}
    >
      {order.map((colour, index) => (
        <button
          type="button"
          key={colour}
          aria-label={say.colours[colour]}
          aria-keyshortcuts={String(index + 1)}
          data-choose={colour}
          disabled={!allowed.includes(colour)}
          onClick={() => take(colour)}
        >
          <Stick colour={colour} />
          <kbd aria-hidden="true" data-key={index + 1} />
          {colour === pointAt && <PointingHand y="55%" />}
        </button>
      ))}
    </div>
  );
}
