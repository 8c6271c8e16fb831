import { StickShape } from "./table/Stick";

const CARD = { x: -27, y: -27, width: 54, height: 54, rx: 9, stroke: "#3d2a1e", "stroke-width": 2 };

/** The picture on the box: two sticks fall, and one card shows them. */
export default function Cover() {
  return (
    <svg viewBox="0 0 200 150" aria-hidden="true">
      <path d="M0 0h200v150H0Z" fill="#ff8262" />
      <circle cx="100" cy="58" r="56" fill="#ffa286" />
      <path d="M-2 104q102-16 204 0v48H-2Z" fill="#e2b47a" stroke="#3d2a1e" stroke-width="2" />
      <path
        d="m48 22-9-7m4 24-12-1m121-16 9-7m-4 24 12-1"
        stroke="#fffdf7"
        stroke-width="4"
        stroke-linecap="round"
      />
      <g transform="translate(36 112) rotate(-12) scale(.9)">
        <rect {...CARD} fill="#fffdf7" />
        <StickShape colour="green" transform="translate(-10) scale(.48)" />
        <StickShape colour="black" transform="translate(10) rotate(180) scale(.48)" />
      </g>
      <g transform="translate(164 112) rotate(11) scale(.9)">
        <rect {...CARD} fill="#fffdf7" />
        <StickShape colour="blue" transform="translate(-10) rotate(-8) scale(.48)" />
        <StickShape colour="yellow" transform="translate(10) rotate(8) scale(.48)" />
      </g>
      <StickShape colour="blue" transform="translate(84 62) rotate(-20) scale(1.12)" />
      <StickShape colour="yellow" transform="translate(118 64) rotate(17) scale(1.12)" />
    </svg>
  );
}
