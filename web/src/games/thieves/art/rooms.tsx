// The four rooms, empty. They never change, and nothing in them is drawn for one object alone:
// no nail, stand or shadow could tell what is gone. Furniture is pale, so that objects stand out.

import type { JSX } from "preact";
import type { Board } from "../pieces";
import {
  box,
  draw,
  floorboards,
  FURNITURE_INK,
  line,
  oval,
  repeat,
  shape,
  shelf,
  wallpaper,
  wash,
} from "./brushes";
import { DARK_WOOD, WHITE, WOOD } from "./paints";

const kitchen = () => (
  <>
    {wallpaper("kitchen", "#fff1bd", "#fadf8b")}
    {shape(WHITE, "M-2 50h124v24H-2z")}
    {line(`M0 57h120M0 64h120${repeat(15, (n) => `M${n * 8 + 4} 50.5V72`)}`, "#cfe6e6", 0.7)}
    {box(WOOD, 6, 5, 70, 33)}
    {box("#fbeed6", 9, 8, 64, 29, 0)}
    {line(
      repeat(7, (n) => `M${17 + n * 8} 9v27`),
      "#eed8b0",
    )}
    {shape("#bfe3dc", `M9 7v2${repeat(8, () => "q4 5 8 0")}V7z`)}
    {box(DARK_WOOD, 4, 3.5, 74, 3.5)}
    {shelf(4, 36, 74)}
    {box(DARK_WOOD, 83, 7, 33, 3.5)}
    {line(repeat(5, (n) => `M${88 + n * 6} 10.5v2.5a1.4 1.4 0 0 1-2.8 0`))}
    {shape("#f3d9a8", "M-2 96h124v26H-2z")}
    {wash(
      "#e2b47a",
      repeat(8, (n) => `M${n * 16} 97h8v8h-8zm8 8h8v8h-8zm-8 8h8v8h-8z`),
    )}
    {box("#bfe3dc", -2, 75, 84, 22)}
    {[3, 22, 43, 62].map((x) => box("#d8f0ea", x, 79, 16, 15))}
    {[16, 25, 56, 65].map((x) => oval(WHITE, x, 83, 1.1))}
    {box(WOOD, -2, 70, 84, 6)}
    {line("M7 70V58a4.5 4.5 0 0 1 9 0v1", FURNITURE_INK, 4)}
    {line("M7 70V58a4.5 4.5 0 0 1 9 0v1", "#dfe9ee", 2.3)}
    {shape("#dfe9ee", "M3 70h36v6q0 4-4 4H7q-4 0-4-4z")}
    {box(WHITE, 82, 71, 40, 26)}
    {box("#b4a9b8", 82, 69, 40, 4)}
    {[89, 97, 105, 113].map((x) => oval("#ffb59f", x, 77.5, 1.8))}
    {box("#ffdf9a", 87, 82, 28, 12, 3)}
    {shape(WHITE, "M12 100h96l7 13v9H5v-9z")}
    {wash(
      "#ffd3c4",
      repeat(7, (n) => `M${14 + n * 14.2} 100.5h6.5l${n * 2.1 - 5.8} 12.5v9h-7.4v-9z`),
    )}
    {wash("#ff826240", "M10.5 104h99l2 4h-103zM5.5 115h109v4H5.5z")}
    {line("M5 113h110")}
  </>
);

const livingRoom = () => (
  <>
    {wallpaper("living-room", "#ffdccd", "#ffc2ab")}
    {floorboards("#e6bf8c", "#d2a76f")}
    {box(WHITE, 10, 6, 58, 31)}
    {box("#d3f0f7", 13, 9, 52, 28, 1)}
    {wash("#c5e8ad", "M13.5 36v-6q14-8 26-1 12-9 25-3v10z")}
    {box(WHITE, 37.8, 9, 2.4, 28, 0)}
    {shape("#ffb59f", "M6 5h17q0 13-11 19l2 12H6zM72 5H55q0 13 11 19l-2 12h8z")}
    {line("M12 7q0 9-3 15m8-15q0 8-6 15M66 7q0 9 3 15M61 7q0 8 6 15", "#f0957b")}
    {box(DARK_WOOD, 3, 3.5, 72, 2.4)}
    {box(WOOD, 4, 36, 70, 3.5)}
    {shape(DARK_WOOD, "M8 88h4l-1 6H9zm58 0h4l-1 6h-2z")}
    {box(WOOD, 4, 74, 70, 15, 2)}
    {[7, 29, 51].map((x) => box("#f6dcb4", x, 78, 20, 8))}
    {[17, 39, 61].map((x) => oval(DARK_WOOD, x, 82, 1.2))}
    {box(DARK_WOOD, 2, 73, 74, 2.5)}
    {shape(DARK_WOOD, "M82 88h4l-1 6h-2zm28 0h4l-1 6h-2z")}
    {shape("#9fd8dc", "M82 80V58q0-11 16-11t16 11v22z")}
    {line("M91 55v12m7-14v14m7-12v12", "#7dbfc6")}
    {box("#9fd8dc", 80, 79, 36, 11, 3)}
    {box("#c4eaec", 84, 74, 28, 8, 3.5)}
    {box("#9fd8dc", 77, 67, 9, 22, 4.5)}
    {box("#9fd8dc", 110, 67, 9, 22, 4.5)}
    {oval("#ffb59f", 76, 111, 46, 12)}
    <ellipse cx="76" cy="111" rx="41" ry="9" fill="none" stroke={WHITE} stroke-dasharray="2 2.5" />
    {shape(DARK_WOOD, "M49 109h4l-3 9h-3zm56 0h4l2 9h-3z")}
    {box(DARK_WOOD, 42, 104, 73, 7.5, 3.5)}
    {box("#f6dcb4", 42, 101, 73, 8, 4)}
  </>
);

const bedroom = () => (
  <>
    {wallpaper("bedroom", "#e4d6fa", WHITE)}
    {floorboards("#f0d5ac", "#dfbd8b")}
    {line("M-2 1q42 9 84 0")}
    {["#ffb59f", "#ffe08a", "#a9cdf5", "#b1de98", "#ffb59f", "#ffe08a", "#a9cdf5"].map((fill, n) =>
      shape(fill, `M${3 + n * 11} ${5.6 - (n - 3) ** 2 / 3}l8 ${(3 - n) * 0.45} -4 7z`),
    )}
    {shelf(5, 35, 36)}
    {shape(WOOD, "M5 80V57q18-15 36 0v23z")}
    {box(DARK_WOOD, 2, 52, 4, 30, 2)}
    {box(DARK_WOOD, 40, 52, 4, 30, 2)}
    {box(WHITE, 9, 60, 28, 12, 5)}
    {shape("#a9cdf5", "M6 71h34l5 12v9H1v-9z")}
    {shape(WHITE, "M6 70h34l2 5H4z")}
    {line("M14 76l-2 7v8m11-15v15m9-15 2 7v8M2 83h42", "#dcebfc", 1.4)}
    {box(WOOD, 0, 87, 46, 6, 2)}
    {shape(DARK_WOOD, "M1 93h4v4H1zm40 0h4v4h-4zM51 89h3v4h-3zm19 0h3v4h-3z")}
    {box(WOOD, 49, 73, 26, 17)}
    {box("#f6dcb4", 52, 78, 20, 8)}
    {oval(DARK_WOOD, 62, 82, 1.2)}
    {box(DARK_WOOD, 47.5, 72, 29, 2.8)}
    {shape(DARK_WOOD, "M83 89h4v5h-4zm28 0h4v5h-4z")}
    {shape("#fbeed6", "M80 90V10q19-11 38 0v80z")}
    {box(WHITE, 83, 12, 14.5, 47, 2)}
    {box(WHITE, 100.5, 12, 14.5, 47, 2)}
    {[63, 76].map((y) => box(WHITE, 83, y, 32, 10.5, 2))}
    {[68, 81].flatMap((y) => [89, 109].map((x) => oval("#c3a2ee", x, y, 1.3)))}
    {[95, 103].map((x) => oval("#c3a2ee", x, 44, 1.1))}
    {oval("#d2baf4", 56, 109, 50, 9.5)}
    <g stroke="none">
      {oval("#efe6fc", 56, 109, 40, 6.5)}
      {oval("#d2baf4", 56, 109, 27, 3.5)}
    </g>
  </>
);

const garden = () => (
  <>
    {wash("#d3f0f7", "M0 0h120v120H0z")}
    {wash(WHITE, "M78 15a4 4 0 0 1 2-7 6 6 0 0 1 11-2 5 5 0 0 1 6 9z")}
    {shape("#c5e8ad", "M40 62q30-26 62-24 12 0 20 3v30H40z")}
    {shape("#b1de98", "M-2 68h124v54H-2z")}
    {box(WHITE, 28, 56, 94, 3, 0)}
    {box(WHITE, 28, 64, 94, 3, 0)}
    {shape(
      WHITE,
      repeat(10, (n) => `M${32 + n * 9} 71V53l2.8-3.5 2.8 3.5v18z`),
    )}
    {shape(
      "#a3d78d",
      "M-3 44V-3h64q10 3 9 12 11 5 7 15 3 11-9 14-7 8-17 3-8 7-18 2-8 6-17 1-10 5-19 0z",
    )}
    {line("M8 9q3 3 6 0m18-2q3 3 6 0m14 3q3 3 6 0M36 19q3 3 6 0m24 4q3 3 6 0", "#7fbf6a")}
    {shape(
      DARK_WOOD,
      "M11 79q6-4 6-20T3 29l3-2q5 7 14 7h20q15 2 32-2l1 3q-18 5-33 4-10 0-11 12 0 24 5 28z",
    )}
    {line("M22 48v7m3 7v8", "#a97c48")}
    {shape("#f6e3c0", "M74 122q0-20 18-28 12-5 30-6v34z")}
    {line("M88 102h7m12-6h6m-30 19h6m16 1h8", "#dcc094", 1.6)}
    {shape("#b98c66", "M7 100h29l5 14H2z")}
    {line("M9 104h26M7 109h30", "#9a6f4c", 1.3)}
    {box(WOOD, 1, 113, 41, 5)}
    {line(
      "M44 88l1 3 2-4 1 4 2-3M66 97l1 3 2-4 1 4 2-3M6 88l1 3 2-4 1 4 2-3m66-5 1 3 2-4 1 4 2-3",
      "#7fbf6a",
    )}
    {[
      [31, 89],
      [60, 86],
      [52, 101],
      [113, 81],
    ].map(([x = 0, y = 0]) => (
      <g stroke="none">
        {oval(WHITE, x, y, 2.2)}
        {oval("#ffc83d", x, y, 0.9)}
      </g>
    ))}
  </>
);

/** Made once, so that Preact never compares them again. */
export const ROOMS: Record<Board, JSX.Element> = {
  kitchen: draw(kitchen()),
  "living-room": draw(livingRoom()),
  bedroom: draw(bedroom()),
  garden: draw(garden()),
};
