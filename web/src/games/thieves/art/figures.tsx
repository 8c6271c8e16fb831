// The people of the game, and what stands over the house.

import { Avatar } from "../../../ui/Avatar";
import { BOARD_COLOURS, BOARD_SYMBOLS, DARK_WOOD, INK, WHITE, WOOD } from "./paints";
import { RaccoonFace } from "./Raccoon";

const PEN = {
  stroke: INK,
  "stroke-width": 2.5,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

/** A player's animal in a mask, or without one the raccoon. The sack is from 0 to 1 `full`. */
export function Thief({ avatar, full }: { avatar?: number; full: number }) {
  return (
    <svg class="th-thief" viewBox="0 0 90 90" aria-hidden="true">
      <g {...PEN}>
        <g class="th-thief-sack" style={{ transform: `scale(${0.55 + full * 0.45})` }}>
          <path d="M48 50Q38 22 18 28 1 36 3 58q4 20 26 16z" fill={WOOD} />
          <path d="M12 53l10-2 2 10-10 2z" fill="#ff8262" stroke-width="1.6" />
          <path d="M13 40q3-5 8-6" stroke={WHITE} fill="none" />
        </g>
        <path class="th-leg" d="M51 72v13h6" fill="none" stroke-width="7" />
        <path class="th-leg" d="M64 72v13h6" fill="none" stroke-width="7" />
        <path d="M41 74q-2-30 17-30t17 30q-17 6-34 0z" fill={WHITE} />
        <path d="M43 59h30m-32 9h34" stroke-width="4.5" stroke-linecap="butt" />
      </g>
      {avatar === undefined ? (
        <g transform="translate(59 33) scale(1.15)">
          <RaccoonFace />
        </g>
      ) : (
        <>
          <Avatar avatar={avatar} x={29} y={0} size={58} />
          <path d="M36 30q7-10 22-4 15-6 22 4-5 12-22 5-17 7-22-5z" fill={INK} />
          <path d="M49 31h0m18 0h0" {...PEN} stroke={WHITE} stroke-width="7.5" />
          <path d="M50.5 31h0m18 0h0" {...PEN} stroke-width="3.6" />
        </>
      )}
    </svg>
  );
}

/** The family in bed, with an eye mask. */
export function Sleeper({ avatar }: { avatar: number }) {
  return (
    <svg class="th-sleeper" viewBox="0 0 150 100" aria-hidden="true">
      <g {...PEN}>
        <rect x="6" y="30" width="10" height="67" rx="5" fill={DARK_WOOD} />
        <rect x="16" y="76" width="120" height="11" fill={WOOD} />
        <rect x="16" y="52" width="44" height="24" rx="11" fill={WHITE} />
      </g>
      <g transform="rotate(-22 44 50)">
        <Avatar avatar={avatar} x={16} y={17} size={56} />
        <rect x="25" y="40" width="38" height="13" rx="6.5" fill="#5cc8d7" {...PEN} />
        <path d="M31 45q4 5 8 0m10 0q4 5 8 0" fill="none" {...PEN} stroke-width="2" />
      </g>
      <g {...PEN}>
        <g class="th-quilt">
          <path d="M50 80q2-28 30-32 34-4 56 18v14z" fill={BOARD_COLOURS.bedroom} />
          <path d="M46 80q0-24 24-32l8 2Q58 58 58 80z" fill={WHITE} />
          <path d="M84 62h0m16 8h0m6-12h0m16 12h0M74 72h0" stroke={WHITE} stroke-width="5" />
        </g>
        <rect x="134" y="54" width="10" height="43" rx="5" fill={DARK_WOOD} />
        <g class="th-snores" fill="none" stroke={WHITE} stroke-width="3">
          <path d="M74 28h7l-7 8h7" />
          <path d="M88 17h10L88 28h10" />
          <path d="M105 4h13l-13 14h13" />
        </g>
      </g>
    </svg>
  );
}

/** Over the bedroom. It takes whatever height is to spare. */
export const ROOF = (
  <svg class="th-roof" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
    <path d="M16 34V8h10v20z" fill={WOOD} />
    <path d="M0 40 50 1l50 39z" fill="#ff8262" />
    <path
      d="M34 22q4 6 8 0 4 6 8 0 4 6 8 0 4 6 8 0M22 32q4 6 8 0 4 6 8 0 4 6 8 0 4 6 8 0 4 6 8 0 4 6 8 0 4 6 8 0"
      fill="none"
      opacity=".35"
    />
  </svg>
);

export const SUN = (
  <svg class="th-sun" viewBox="-24 -24 48 48" aria-hidden="true" {...PEN} stroke-width="1.8">
    <circle r="19.5" fill="none" stroke="#ffb020" stroke-width="4.5" stroke-dasharray="0 10.21" />
    <circle r="14" fill={BOARD_COLOURS.kitchen} />
    <path d="M-5-3v1M5-3v1" stroke-width="2.8" />
    <path d="M-5 4q5 5 10 0" fill="none" />
  </svg>
);

export const STARS = (
  <svg class="th-stars" viewBox="0 0 100 60" aria-hidden="true" fill="#ffeaa6">
    {[
      [9, 9, 0.6],
      [27, 17, 0.35],
      [41, 6, 0.45],
      [57, 13, 0.3],
      [16, 26, 0.3],
      [90, 46, 0.5],
      [83, 56, 0.3],
    ].map(([x, y, size]) => (
      <path d={BOARD_SYMBOLS.bedroom} transform={`translate(${x} ${y}) scale(${size})`} />
    ))}
  </svg>
);

/** A second try. */
export const Heart = () => (
  <svg class="th-heart" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 21C-6 9 7-2 12 7c5-9 18 2 0 14Z" fill="#ff8262" {...PEN} stroke-width="2" />
  </svg>
);
