import { FishShape } from "./pieces/Fish";

export default function Cover() {
  return (
    <svg viewBox="0 0 160 120" aria-hidden="true">
      <path d="M0 0h160v120H0z" fill="#5cc8d7" />
      <path d="M0 104q20-12 40 0t40 0 40 0 40 0v16H0z" fill="#3fadc2" />
      <g fill="none" stroke="#fffdf7" stroke-width="2">
        <circle cx="12" cy="58" r="3" />
        <circle cx="66" cy="12" r="4" />
        <circle cx="148" cy="100" r="3" />
      </g>
      <g transform="translate(56 6) rotate(-8) scale(-.48 .48)">
        <FishShape front="blue" />
      </g>
      <g transform="translate(66 64) rotate(6) scale(-.56 .56)">
        <FishShape front="red" />
      </g>
      <g transform="translate(116 4) rotate(8) scale(.38)">
        <FishShape front="yellow" />
      </g>
      <g stroke="#3d2a1e" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
        <g transform="rotate(-8 100 68)">
          <rect x="72" y="43" width="58" height="58" rx="12" fill="#3d2a1e" />
          <rect x="72" y="39" width="58" height="58" rx="12" fill="#fffdf7" />
          <path
            d="M81 53q5-8 10 0t10 0 10 0 10 0M81 68q5-8 10 0t10 0 10 0 10 0M81 83q5-8 10 0t10 0 10 0 10 0"
            fill="none"
            stroke-width="4"
          />
        </g>
        <path
          d="m112 122-12-17q2-7 10-3l-6-25q4-9 11-2l6 17q8-5 11 1 8-3 10 4l2 25z"
          fill="#ffc83d"
        />
      </g>
    </svg>
  );
}
