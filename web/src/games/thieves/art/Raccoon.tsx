import { INK, WHITE } from "./paints";

/** The face of the thief on the box, about 44 units wide around the origin. */
export function RaccoonFace() {
  return (
    <g stroke={INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
      <path d="M-18-6q-5-15 1-16 7 0 11 8zM18-6q5-15-1-16-7 0-11 8z" fill="#8f8aa3" />
      <path d="M-23 5q3-21 23-21T23 5Q14 17 0 17T-23 5z" fill="#bdb8cf" />
      <path d="M-20 2q4-11 13-9 7 3 14 0 9-2 13 9-7 8-20 1-13 7-20-1z" fill={INK} />
      <g stroke="none">
        <path d="M-9 11q2-8 9-8t9 8q-3 5-9 5t-9-5z" fill={WHITE} />
        <circle cx="-10" cy="-1" r="4" fill={WHITE} />
        <circle cx="10" cy="-1" r="4" fill={WHITE} />
      </g>
      <path d="M-8.5-1h0m20 0h0M-1 6h2" stroke-width="4" />
      <path d="M-4 11q5 3 9-1" fill="none" stroke-width="1.5" />
    </g>
  );
}
