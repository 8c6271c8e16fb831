import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { reducedMotion } from "../platform/media";
import "./overlays.css";

const GLIDE_MS = 400;

function placeOf(hand: Element): [x: number, y: number] {
  const { left, top } = getComputedStyle(hand);
  return [parseFloat(left), parseFloat(top)];
}

interface Props {
  gesture?: "tap" | "rub" | "point";
  /** Where the fingertip is in the positioned parent, as CSS lengths. The middle, unless given. */
  x?: string;
  y?: string;
}

/** Shows a child who cannot read where to touch. Touches go through it. */
export function PointingHand({ gesture = "tap", x = "50%", y = "50%" }: Props) {
  const hand = useRef<SVGSVGElement>(null);
  // It is put in its new place at once, and only seems to glide there, which needs no layout.
  const from = useMemo(() => hand.current && placeOf(hand.current), [x, y]);
  useLayoutEffect(() => {
    if (!from || !hand.current || reducedMotion.peek()) return;
    const to = placeOf(hand.current);
    const translate = [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"];
    hand.current.animate({ translate }, { duration: GLIDE_MS, easing: "ease" });
  }, [from]);
  return (
    <svg
      ref={hand}
      class="pointing-hand"
      data-gesture={gesture}
      style={{ left: x, top: y }}
      viewBox="0 0 48 60"
      aria-hidden="true"
    >
      <path
        d="M13 33V7a5 5 0 0 1 10 0v13q6-4 8 2q6-3 7.5 3q7-1 7 7q0 12-5 18H18L3 33q3-8 10 0"
        fill="var(--toy-white)"
      />
      <path d="M23 20v8M31 22v7M38.5 25v5" fill="none" />
      <rect x="15" y="49" width="28" height="9" rx="3.5" fill="var(--sun)" />
    </svg>
  );
}
