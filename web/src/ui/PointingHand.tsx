import "./overlays.css";

interface Props {
  gesture?: "tap" | "rub" | "point";
  /** Where the fingertip is in the positioned parent, as CSS lengths. The middle, unless given. */
  x?: string;
  y?: string;
}

/** Shows a child who cannot read where to touch. Touches go through it. */
export function PointingHand({ gesture = "tap", x = "50%", y = "50%" }: Props) {
  return (
    <svg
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
