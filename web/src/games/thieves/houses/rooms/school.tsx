import { box, floorboards, line, oval, repeat, shelf, wallpaper, wash } from "../../art/brushes";
import { DARK_WOOD, WHITE, WOOD } from "../../art/paints";
import {
  backdrop,
  BLUE,
  bricks,
  cloud,
  cupboard,
  GRASS,
  ground,
  MINT,
  PINK,
  roomsOf,
  SKY,
  STONE,
  table,
  tiles,
} from "../scenery";

const classroom = (
  <>
    {wallpaper("bedroom", "#ece2fb", WHITE)}
    {floorboards("#f0d5ac", "#dfbd8b")}
    {box(WOOD, 4, 3, 112, 34)}
    {box("#b4d9c4", 7, 6, 106, 29, 0)}
    {line("M36 17l3-8 3 8m-5-3h4M76 12h6m-3-3v6M76 24h6m-6 3h6", WHITE, 1.1)}
    {box(DARK_WOOD, 2, 35, 116, 3.5)}
    {table("#f6dcb4", 74, 96)}
  </>
);

const playground = (
  <>
    {backdrop(SKY)}
    {cloud(30, 15)}
    {cloud(70, 34)}
    {box("#ffd9c9", -2, 46, 124, 22, 0)}
    {bricks("#f5bda8", 46, 3)}
    {box(WHITE, -2, 44, 124, 3, 0)}
    {ground(GRASS, 66)}
    {ground(STONE, 84)}
    {line("M4 96h112v18H4zm22 0v18m23-18v18m23-18v18m22-18v18M26 105h23m23 0h22", WHITE, 1.4)}
  </>
);

const artRoom = (
  <>
    {wallpaper("kitchen", "#fff1bd", "#fadf8b")}
    {floorboards("#e6bf8c", "#d2a76f")}
    {box(WHITE, 4, 7, 112, 24)}
    {line(
      repeat(5, (n) => `M7 ${11 + n * 4}h106`),
      "#ddd2c0",
      0.7,
    )}
    {shelf(3, 36, 114)}
    {table(WHITE, 74, 94)}
    {wash(PINK, "M37 70q3-3 7 0t-1 4v5h-2v-5q-6 0-4-4z")}
    {wash(BLUE, "M77 70q3-3 7 0t-2 4v4h-2v-4q-5 0-3-4z")}
    {oval(MINT, 60, 110, 56, 9)}
  </>
);

const scienceRoom = (
  <>
    {backdrop("#ffe6da")}
    {box("#c5cdf5", 4, 3, 112, 34, 6)}
    {line("M10 10h0m28 2h0m4 16h0m36-19h0m4 18h0m28-17h0M9 30h0", WHITE, 1.8)}
    {box(WHITE, 2, 35, 116, 3.5)}
    {box(WHITE, -2, 50, 124, 24, 0)}
    {line(`M0 58h120M0 66h120${repeat(15, (n) => `M${n * 8 + 4} 50.5V74`)}`, "#cfe6e6", 0.7)}
    {tiles("#e8eef0", WHITE, 94)}
    {cupboard(MINT, "#d8f0ea", 74, 96)}
  </>
);

export default roomsOf(classroom, playground, artRoom, scienceRoom);
