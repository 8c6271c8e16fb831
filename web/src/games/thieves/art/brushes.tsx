// What rooms are drawn with. A room is 120 units square.

import type { JSX } from "preact";
import type { Board } from "../pieces";
import { BOARD_SYMBOLS, DARK_WOOD, WHITE, WOOD } from "./paints";
import { still } from "./still";

export const FURNITURE_INK = "#7a5a44";

export const box = (
  fill: string,
  x: number,
  y: number,
  width: number,
  height: number,
  rx = 1.5,
) => <rect {...{ fill, x, y, width, height, rx }} />;
export const shape = (fill: string, d: string) => <path fill={fill} d={d} />;
export const wash = (fill: string, d: string) => <path fill={fill} d={d} stroke="none" />;
export const line = (d: string, stroke = FURNITURE_INK, width = 0.9) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);
export const oval = (fill: string, cx: number, cy: number, rx: number, ry = rx) => (
  <ellipse {...{ fill, cx, cy, rx, ry }} />
);
export const repeat = (times: number, step: (index: number) => string) =>
  Array.from({ length: times }, (_, index) => step(index)).join("");

/** The wall wears its board's symbol. */
export function wallpaper(board: Board, paper: string, print: string) {
  return (
    <g stroke="none" fill={print}>
      {wash(paper, "M0 0h120v120H0z")}
      {Array.from({ length: 42 }, (_, index) => {
        const row = Math.floor(index / 7);
        const place = `${(index % 7) * 20 + (row % 2) * 10} ${row * 15 + 8}`;
        return <path d={BOARD_SYMBOLS[board]} transform={`translate(${place}) scale(.55)`} />;
      })}
    </g>
  );
}

export const shelf = (x: number, y: number, width: number) => (
  <>
    {shape(DARK_WOOD, `M${x + 5} ${y + 3}v6q5-1 6-6zM${x + width - 5} ${y + 3}v6q-5-1-6-6z`)}
    {box(WOOD, x, y, width, 3.5)}
  </>
);

export const floorboards = (fill: string, seams: string) => (
  <>
    {shape(fill, "M-2 88h124v34H-2z")}
    {line("M0 96h120M0 104h120M0 112h120M30 88v8m54-8v8M12 96v8m96-8v8M44 112v8m48-8v8", seams)}
    {box(WHITE, -2, 84.5, 124, 3.5, 0)}
  </>
);

export function draw(furniture: JSX.Element) {
  const picture = still(
    <svg viewBox="0 0 120 120">
      <g stroke={FURNITURE_INK} stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">
        {furniture}
      </g>
    </svg>,
  );
  return <div class="th-furniture" style={{ backgroundImage: `url("${picture}")` }} />;
}
