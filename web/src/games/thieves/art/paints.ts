import type { Board } from "../pieces";

export const INK = "#3d2a1e";
export const WHITE = "#fffdf7";
export const WOOD = "#e9c391";
export const DARK_WOOD = "#c99a62";

export const BOARD_COLOURS: Record<Board, string> = {
  kitchen: "#ffc83d",
  "living-room": "#ff8262",
  bedroom: "#c3a2ee",
  garden: "#86cf72",
};

/** A ring, a heart, a star and a fir tree, each within 5 units of the origin. */
export const BOARD_SYMBOLS: Record<Board, string> = {
  kitchen:
    "M-4.4 0a4.4 4.4 0 1 0 8.8 0 4.4 4.4 0 1 0-8.8 0m2 0a2.4 2.4 0 1 1 4.8 0 2.4 2.4 0 1 1-4.8 0",
  "living-room": "M0 4.3C-7.5-.8-3-6.2 0-2.2 3-6.2 7.5-.8 0 4.3z",
  bedroom: "M0-5 1.4-1.7 4.8-1.5 2.2.8 3 4.1 0 2.3-3 4.1-2.2.8-4.8-1.5-1.4-1.7z",
  garden: "M0-5 4.2 2.2H1.1V4.8H-1.1V2.2H-4.2z",
};
