// Twelve wooden heads on a 64 x 64 grid. The parent sets the brown outline.

import type { JSX } from "preact";

const INK = "#3d2a1e";
const WHITE = "#fffdf7";
const PINK = "#ffb3b8";

const pair = (half: JSX.Element) => (
  <>
    {half}
    <g transform="matrix(-1 0 0 1 64 0)">{half}</g>
  </>
);
const patch = (d: string, fill: string) => <path d={d} fill={fill} stroke="none" />;
const head = (fill: string) => <ellipse cx="32" cy="37" rx="23" ry="21" fill={fill} />;
const eyes = (x = 23, y = 34) => pair(<circle cx={x} cy={y} r="3.1" fill={INK} stroke="none" />);
const cheeks = (y = 43) => pair(<circle cx="17" cy={y} r="3.4" fill={PINK} stroke="none" />);
const roundEar = (fill: string, r = 8, x = 14, y = 18) =>
  pair(<circle cx={x} cy={y} r={r} fill={fill} />);
const muzzle = (fill: string) => (
  <ellipse cx="32" cy="45" rx="11" ry="9" fill={fill} stroke="none" />
);
const snout = (
  <>
    <path d="M29.5 40.5h5L32 43z" fill={INK} />
    <path d="M26.5 47q3.5 3 5.5-2q2 5 5.5 2" stroke-width="2" />
  </>
);
const beak = <path d="M27 41h10l-5 7z" fill="#ffc83d" stroke-width="2.4" />;

export const ANIMALS = {
  fox: () => (
    <>
      {pair(<path d="M10 30L9 6l19 12z" fill="#ff8a4c" />)}
      {head("#ff8a4c")}
      {patch("M10.5 38q15-3 21.5 7q6.5-10 21.5-7C52 63 12 63 10.5 38", WHITE)}
      {eyes(23, 33)}
      <circle cx="32" cy="45" r="2" fill={INK} />
      <path d="M28 51q4 2.5 8 0" stroke-width="2" />
    </>
  ),
  bear: () => (
    <>
      {roundEar("#b57d4e")}
      {head("#b57d4e")}
      {muzzle("#f6dcb4")}
      {eyes(22, 33)}
      {snout}
    </>
  ),
  cat: () => (
    <>
      {pair(<path d="M10 31l1-23 17 10z" fill="#ffd166" />)}
      {head("#ffd166")}
      <path d="M32 17v7M26 18l1 4M38 18l-1 4" stroke-width="2.4" />
      {pair(<path d="M3 40l13 2M4 49l12-3" stroke-width="2" />)}
      {eyes()}
      {snout}
    </>
  ),
  rabbit: () => (
    <>
      {pair(<path d="M19 26Q9 2 20 2.5Q30 3 29 24z" fill={WHITE} />)}
      {pair(<path d="M21 9l2.5 11" stroke={PINK} stroke-width="4" />)}
      <ellipse cx="32" cy="40" rx="21" ry="19" fill={WHITE} />
      <g transform="translate(0 3)">
        {eyes(24)}
        {cheeks(42)}
        {snout}
      </g>
    </>
  ),
  frog: () => (
    <>
      <path
        d="M9 27a11 11 0 1 1 20-7h6a11 11 0 1 1 20 7C68 48 48 56 32 56S-4 48 9 27"
        fill="#86cf72"
      />
      {pair(<circle cx="18" cy="21" r="6" fill={WHITE} stroke="none" />)}
      {eyes(19, 21)}
      {cheeks(44)}
      <path d="M19 38q13 13 26 0" />
    </>
  ),
  panda: () => (
    <>
      {roundEar("#54443c")}
      {head(WHITE)}
      {pair(patch("M26 28c6 4-2 15-8 12s0-16 8-12", "#54443c"))}
      {pair(<circle cx="23" cy="33" r="2" fill={WHITE} stroke="none" />)}
      {snout}
    </>
  ),
  owl: () => (
    <>
      <path d="M9 8l13 7q10-3 20 0l13-7v29c0 28-46 28-46 0z" fill="#c3a2ee" />
      {pair(<circle cx="22.5" cy="32" r="9" fill={WHITE} stroke-width="2.4" />)}
      {eyes(23.5, 32)}
      {beak}
    </>
  ),
  pig: () => (
    <>
      {pair(<path d="M11 29Q4 16 9 10q11 0 16 8z" fill="#f78fa0" />)}
      {head("#ffbcc4")}
      {eyes(21, 32)}
      <ellipse cx="32" cy="43" rx="10" ry="7.5" fill="#f78fa0" stroke-width="2.4" />
      <path d="M28.5 42v2M35.5 42v2" />
    </>
  ),
  lion: () => (
    <>
      <path
        d="M32 6q11-6 16 5q12 1 9 13q9 10 0 19q2 13-10 13q-6 9-15 4q-9 5-15-4Q5 56 7 43q-9-9 0-19Q4 12 16 11Q21 0 32 6"
        fill="#d9713a"
      />
      <circle cx="32" cy="34" r="18.5" fill="#ffc83d" />
      <g transform="translate(0 -4)">
        {eyes(24.5)}
        {snout}
      </g>
    </>
  ),
  mouse: () => (
    <>
      {roundEar("#bfc3d4", 12, 14, 18)}
      {pair(<circle cx="14" cy="18" r="6.5" fill={PINK} stroke="none" />)}
      <ellipse cx="32" cy="39" rx="20" ry="19" fill="#bfc3d4" />
      <g transform="translate(0 2)">
        {eyes(24)}
        {snout}
      </g>
    </>
  ),
  penguin: () => (
    <>
      <circle cx="32" cy="34" r="24" fill="#4f78b8" />
      {patch("M32 29c-6-15-24-6-18 11c7 20 29 20 36 0c6-17-12-26-18-11", WHITE)}
      {eyes()}
      {beak}
    </>
  ),
  dog: () => (
    <>
      <ellipse cx="32" cy="35" rx="21" ry="22" fill="#f3ddba" />
      {patch("M40 25c10 0 9 15 1 14s-9-14-1-14", "#d9a066")}
      {pair(<path d="M21 13Q3 12 3 36q5 9 11-1z" fill="#96613a" />)}
      {eyes(24, 32)}
      <path d="M29 48v3q3 5 6 0v-3" fill="#f78fa0" stroke-width="2" />
      {snout}
    </>
  ),
};

export type Animal = keyof typeof ANIMALS;

export const robot = () => (
  <>
    <path d="M32 17V9" />
    <circle cx="32" cy="7" r="4" fill="#ff8262" />
    {pair(<rect x="3" y="30" width="10" height="14" rx="3" fill="#ffc83d" />)}
    <rect x="10" y="17" width="44" height="40" rx="12" fill="#9fdbe4" />
    {pair(<circle cx="23" cy="33" r="6" fill={WHITE} stroke-width="2.4" />)}
    {eyes(23.5, 33)}
    <path d="M25 46q7 5 14 0" />
  </>
);
