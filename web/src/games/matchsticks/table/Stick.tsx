// A stick is told by its head and its pattern as well as by its paint.

import type { Colour } from "../pieces";

const INK = "#3d2a1e";
const WHITE = "#fffdf7";

interface Look {
  /** From dark to light: black, red, blue, green, yellow. */
  paint: string;
  head: string;
  pattern: { d: string; stroke: string; "stroke-width": number; "stroke-linecap"?: "butt" };
  face: string;
}

const LOOKS: Record<Colour, Look> = {
  black: {
    paint: "#2c2a35",
    head: "M-16-45l9.5 8L0-47l6.5 10 9.5-8-2 27q0 3-3 3h-22q-3 0-3-3Z",
    pattern: { d: "M-2-7V3", stroke: "#8d8a9c", "stroke-width": 2.4 },
    face: WHITE,
  },
  blue: {
    paint: "#2f86f0",
    head: "M0-43.5a15 15 0 1 0 .01 0Z",
    pattern: { d: "M0-6v.1M0 4.5v.1M0 15v.1M0 25.5v.1M0 36v.1", stroke: WHITE, "stroke-width": 6 },
    face: WHITE,
  },
  green: {
    paint: "#4cc552",
    head: "M-2-46q2-3 4 0l15.5 26q2 4-2.5 4h-30q-4.5 0-2.5-4Z",
    pattern: {
      d: "m-6-2 6-6 6 6m-12 10 6-6 6 6m-12 10 6-6 6 6m-12 10 6-6 6 6m-12 10 6-6 6 6",
      stroke: INK,
      "stroke-width": 2.2,
    },
    face: INK,
  },
  red: {
    paint: "#e5302c",
    head: "M0-12C-23-26-19-44-8.5-44-4-44-1.5-41 0-38 1.5-41 4-44 8.5-44 19-44 23-26 0-12Z",
    pattern: {
      d: "M0-4v6m0 9v6m0 9v6",
      stroke: WHITE,
      "stroke-width": 11,
      "stroke-linecap": "butt",
    },
    face: WHITE,
  },
  yellow: {
    paint: "#ffd92e",
    head: "m0-48 6.2 10.5 11.9 2.6-8.1 9.1 1.2 12.2L0-18.5l-11.2 4.9 1.2-12.2-8.1-9.1 11.9-2.6Z",
    pattern: { d: "M0-11q5 4 0 8t0 8 0 8 0 8 0 8 0 8", stroke: "#8a4b00", "stroke-width": 2.2 },
    face: INK,
  },
};

interface Props {
  colour: Colour;
  transform?: string;
}

/** For use inside an SVG: upright about the origin, 40 wide and 96 tall at most. */
export function StickShape({ colour, transform }: Props) {
  const { paint, head, pattern, face } = LOOKS[colour];
  return (
    <g
      transform={transform}
      class="ms-paint"
      fill={paint}
      stroke={INK}
      stroke-width="2.4"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <rect x="-6.5" y="-22" width="13" height="66" rx="5" />
      <path fill="none" {...pattern} />
      <path d={head} />
      <path d="M-4.5-31v1m9-1v1" stroke={face} stroke-width="3.4" />
      <path d="M-3-25q3 3 6 0" stroke={face} stroke-width="1.8" fill="none" />
    </g>
  );
}

export function Stick({ colour }: { colour: Colour }) {
  return (
    <svg class="ms-stick" viewBox="-21 -51 42 98" aria-hidden="true" data-stick={colour}>
      <StickShape colour={colour} />
    </svg>
  );
}
