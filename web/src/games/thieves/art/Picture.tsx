import { useMemo } from "preact/hooks";
import { PICTURES } from "virtual:thieves-pictures";
import { homeOf, type Board, type Thing } from "../pieces";
import { BOARD_COLOURS, BOARD_SYMBOLS, INK } from "./paints";

const badge = (board: Board) => (
  <>
    <circle r="7" fill={BOARD_COLOURS[board]} stroke={INK} stroke-width="1.2" />
    <path d={BOARD_SYMBOLS[board]} fill={INK} />
  </>
);

/** A board's colour and symbol. */
export function Badge({ board }: { board: Board }) {
  return (
    <svg class="th-badge" viewBox="-8 -8 16 16" aria-hidden="true">
      {badge(board)}
    </svg>
  );
}

function draw(thing: Thing, degrees: number) {
  const drawing = { __html: PICTURES[thing] ?? "" };
  return (
    <svg class="th-picture" viewBox="0 0 32 32" aria-hidden="true">
      <g transform={`rotate(${degrees} 16 16)`}>
        {/* A stroked copy underneath gives the flat picture the outline of our toys. */}
        <g
          stroke={INK}
          stroke-width="1.8"
          stroke-linejoin="round"
          dangerouslySetInnerHTML={drawing}
        />
        <g dangerouslySetInnerHTML={drawing} />
      </g>
      <g transform="translate(27.5 26.5) scale(.7)">{badge(homeOf(thing))}</g>
    </svg>
  );
}

/** An object, wearing the badge of its home board. Whoever shows it must name it too. */
export function Picture({ thing, degrees = 0 }: { thing: Thing; degrees?: number }) {
  return useMemo(() => draw(thing, degrees), [thing, degrees]);
}
