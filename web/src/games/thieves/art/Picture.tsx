import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { PICTURES } from "virtual:thieves-pictures";
import { Looks } from "../houses/look";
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

/** A stroked copy underneath gives a flat picture the outline of our toys. */
export const outlined = (__html = "") => (
  <>
    <g
      stroke={INK}
      stroke-width="1.8"
      stroke-linejoin="round"
      dangerouslySetInnerHTML={{ __html }}
    />
    <g dangerouslySetInnerHTML={{ __html }} />
  </>
);

function draw(thing: Thing, degrees: number, drawing: JSX.Element = outlined(PICTURES[thing])) {
  return (
    <svg class="th-picture" viewBox="0 0 32 32" aria-hidden="true">
      <g transform={`rotate(${degrees} 16 16)`}>{drawing}</g>
      <g transform="translate(27.5 26.5) scale(.7)">{badge(homeOf(thing))}</g>
    </svg>
  );
}

/** An object, wearing the badge of its home board. Whoever shows it must name it too. */
export function Picture({ thing, degrees = 0 }: { thing: Thing; degrees?: number }) {
  const look = useContext(Looks);
  return useMemo(() => draw(thing, degrees, look?.draw(thing)), [thing, degrees, look]);
}
