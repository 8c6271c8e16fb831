import {
  box,
  floorboards,
  line,
  oval,
  repeat,
  shape,
  shelf,
  wallpaper,
  wash,
} from "../../art/brushes";
import { DARK_WOOD, WHITE, WOOD } from "../../art/paints";
import {
  backdrop,
  cloud,
  cupboard,
  hill,
  LILAC,
  MINT,
  PINK,
  ripples,
  roomsOf,
  SAND,
  SKY,
  STONE,
  table,
  tiles,
  WATER,
  waves,
  YELLOW,
} from "../scenery";

const wardrobe = (
  <>
    {backdrop(WOOD)}
    {[3, 41, 80].map((y) => box("#f3e9fc", 4, y, 112, 35, 1))}
    {line(
      repeat(13, (n) => `M${n * 8 + 12} 4v33m0 5v33m0 6v33`),
      "#e4d6fa",
      2,
    )}
    {[8, 46].map((y) => box(STONE, 4, y, 112, 2, 1))}
    {[8, 46].flatMap((y) =>
      [21, 60, 99].map((x) => line(`M${x - 2} ${y - 1}a2 2 0 1 1 2 2v2l-10 5h20l-10-5`, "#b9a4d8")),
    )}
    {[4, 42, 80].map((x) => (
      <>
        {box(LILAC, x, 112, 36, 10)}
        {oval(WHITE, x + 18, 116.5, 1.3)}
      </>
    ))}
  </>
);

const beach = (
  <>
    {backdrop(SKY)}
    {cloud(70, 24)}
    {waves(WATER, 40)}
    {ripples(45)}
    {hill(SAND, 60)}
    {[1, 116].map((x) => box(WHITE, x, 4, 3, 62))}
    {line("M3 7q57 6 114 0")}
    {shape(WHITE, "M8 66h104l6 14H2z")}
    {wash(
      PINK,
      repeat(6, (n) => `M${12 + n * 17.5} 66.5h8l${n * 1.6 - 4} 13h-8.5z`),
    )}
    {line("M8 90h0m30 4h0m5 18h0m35-22h0m3 22h0m32-20h0M4 116h0", "#e2c386", 1.6)}
  </>
);

const hall = (
  <>
    {wallpaper("kitchen", "#fff1bd", "#fadf8b")}
    {box(WHITE, -2, 52, 124, 40, 0)}
    {line(
      repeat(12, (n) => `M${n * 10 + 5} 53v38`),
      "#eee2c8",
    )}
    {box(WOOD, 3, 5, 114, 7)}
    {[21, 40.5, 60, 79.5, 99].map((x) => oval(DARK_WOOD, x, 8.5, 1.8))}
    {tiles("#f3d9a8", "#e9c896", 90)}
    {table(MINT, 74, 94)}
    {box("#e9c391", 4, 104, 112, 14, 3)}
    {line(
      repeat(18, (n) => `M${n * 6 + 9} 106v10`),
      "#d2a76f",
    )}
  </>
);

const dressingRoom = (
  <>
    {wallpaper("living-room", "#ffdccd", "#ffc2ab")}
    {floorboards("#e6bf8c", "#d2a76f")}
    {shape(PINK, "M-2-2h16q0 20-10 30l2 58h-8zM122-2h-16q0 20 10 30l-2 58h8z")}
    {shelf(5, 36, 110)}
    {box(YELLOW, 20, 42, 80, 36, 12)}
    {box("#eaf8fb", 24, 46, 72, 30, 9)}
    {[32, 46, 60, 74, 88].map((x) => oval(WHITE, x, 44, 2))}
    {cupboard(WHITE, "#ffe6da", 74, 93)}
    {oval(LILAC, 60, 110, 56, 9)}
  </>
);

export default roomsOf(wardrobe, beach, hall, dressingRoom);
