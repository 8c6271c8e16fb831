import { sticksOn, type Card } from "../pieces";
import { StickShape } from "./Stick";

/** How the two sticks of a card can lie: side by side, head to tail, crossed, and so on. */
const LIES = [
  ["translate(-19 1) rotate(-5)", "translate(19 1) rotate(5)"],
  ["rotate(-40)", "rotate(40)"],
  ["translate(-18 1) rotate(4)", "translate(18 -1) rotate(184)"],
  ["translate(-14) rotate(-16)", "translate(14) rotate(16)"],
  ["rotate(30) translate(-16 1)", "rotate(210) translate(-16 1)"],
] as const;

interface Props {
  card: Card;
  /** Decides how the sticks lie, so that two cards of a pair are seldom the same picture. */
  slot?: number;
}

export function CardFace({ card, slot = 0 }: Props) {
  const [one, other] = sticksOn(card);
  const [first, second] = LIES[(slot * 3) % LIES.length] ?? LIES[0];
  const swapped = slot % 3 === 1;
  const sideways = slot % 4 === 3;
  return (
    <svg class="ms-face" viewBox="-56 -56 112 112" aria-hidden="true">
      <g transform={sideways ? "rotate(90)" : undefined}>
        <StickShape colour={swapped ? other : one} transform={first} />
        <StickShape colour={swapped ? one : other} transform={second} />
      </g>
    </svg>
  );
}

export function CardBack() {
  return (
    <svg class="ms-back" viewBox="-50 -50 100 100" aria-hidden="true">
      <rect x="-39" y="-39" width="78" height="78" rx="10" />
      <path
        class="ms-back-flame"
        d="M2-27C4-13 19-8 19 8a19 18 0 0 1-38 0c0-7 3-11 7-15l4 5c5-6 3-17 10-25Z"
      />
      <path class="ms-back-face" d="M-7 7v2m14-2v2M-4 16q4 4 8 0" />
    </svg>
  );
}
