// The three fronts. They differ in outline, and wear no pattern that could pass for a back.

import { render } from "preact";

const INK = "#3d2a1e";

const FISH = {
  blue: {
    paint: "#3f86e8",
    fins: "M70 50 94 31Q87 50 94 69ZM33 22Q44 2 60 23ZM38 79Q50 97 60 77Z",
    finPaint: "#a9d4ff",
    body: "M8 50A34 32 0 1 1 76 50A34 32 0 1 1 8 50Z",
    trim: "M48 52Q64 46 63 61Q54 66 48 52Z",
    eye: [28, 43],
    smile: "M15 59Q23 68 32 61",
  },
  red: {
    paint: "#e8452f",
    fins: "M64 52Q78 27 97 22Q92 42 84 52Q92 62 97 82Q78 77 64 52ZM34 36 52 20 56 41Z",
    finPaint: "#ffa38a",
    body: "M3 53Q14 31 38 34Q60 37 72 52Q60 68 36 71Q14 72 3 53Z",
    trim: "M40 55 55 56 46 66Z",
    eye: [23, 48],
    smile: "M11 59Q18 65 26 62",
  },
  yellow: {
    paint: "#ffd02e",
    fins: "M66 50 88 38V62Z",
    finPaint: "#ff9d2e",
    body: "M10 50Q34 12 76 4Q62 28 72 50Q62 72 76 96Q34 88 10 50Z",
    trim: "M47 17Q55 50 47 83L58 90Q60 50 58 10Z",
    eye: [33, 44],
    smile: "M22 58Q29 64 37 60",
  },
} as const;

export type Front = keyof typeof FISH;

/** A fish that has been caught, whatever its front was. */
const GOLD = { ...FISH.red, paint: "#ffb52e", finPaint: "#fff0a8" };

type Look = Front | "gold";

/** Fills a square of 100, inside an `svg`. */
export function FishShape({ front }: { front: Look }) {
  const { paint, fins, finPaint, body, trim, eye, smile } = front === "gold" ? GOLD : FISH[front];
  return (
    <g stroke={INK} stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
      <path d={fins} fill={finPaint} />
      <path d={body} fill={paint} />
      <path d={trim} fill={finPaint} stroke-width="3" />
      <circle cx={eye[0]} cy={eye[1]} r="8" fill="#fff" stroke-width="2.5" />
      <circle cx={eye[0] - 1.5} cy={eye[1]} r="3.8" fill={INK} stroke="none" />
      <path d={smile} fill="none" stroke-width="3" />
    </g>
  );
}

export const Fish = ({ front }: { front: Look }) => (
  <svg class="fish-front" viewBox="-2 -2 104 104" aria-hidden="true">
    <FishShape front={front} />
  </svg>
);

const images: Partial<Record<Look, string>> = {};

function imageOf(front: Look): string {
  const box = document.createElement("div");
  render(<Fish front={front} />, box);
  const markup = new XMLSerializer().serializeToString(box.firstChild as Node);
  return `data:image/svg+xml,${encodeURIComponent(markup)}`;
}

/** For fish by the dozen: one element, where a drawing has eight to style, lay out and paint. */
export const FlatFish = ({ front }: { front: Look }) => (
  <img class="fish-front" src={(images[front] ??= imageOf(front))} alt="" draggable={false} />
);
