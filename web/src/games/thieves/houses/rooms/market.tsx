import { box, FURNITURE_INK, line, oval, repeat, shape, shelf, wallpaper } from "../../art/brushes";
import { DARK_WOOD, WHITE, WOOD } from "../../art/paints";
import {
  awning,
  backdrop,
  bricks,
  bunting,
  CREAM,
  GRASS,
  ground,
  LILAC,
  MINT,
  PINK,
  roomsOf,
  SKY,
  STONE,
  tiles,
  YELLOW,
} from "../scenery";

const bakery = (
  <>
    {wallpaper("bedroom", "#f3e4f7", WHITE)}
    {bunting(1)}
    {shelf(3, 36, 114)}
    {box(CREAM, 3, 50, 114, 26, 3)}
    {line(
      repeat(14, (n) => `M${n * 8 + 6} 52l4 22m0-22-4 22`),
      "#eed8b0",
      0.7,
    )}
    {box(WOOD, 1, 74, 118, 4)}
    {box(LILAC, 3, 78, 114, 44)}
    {box("#eaf8fb", 6, 82, 108, 33, 3)}
    {line("M36 92l7-7m-4 9 4-4M76 92l7-7", WHITE, 1.6)}
    {box(WHITE, 3, 113, 114, 3)}
  </>
);

const fruitStall = (
  <>
    {backdrop(SKY)}
    {tiles(STONE, WHITE, 100)}
    {[1, 115].map((x) => box(DARK_WOOD, x, 0, 4, 116))}
    {awning(PINK)}
    {[35, 74, 112].map((y) => (
      <>
        {box("#f0dab2", 4, y - 11, 112, 12)}
        {[4, 42, 80].map((x) => box(WOOD, x, y - 1, 36, 8))}
        {line(
          repeat(3, (n) => `M${n * 38 + 17} ${y + 3}h10`),
          FURNITURE_INK,
          1.6,
        )}
      </>
    ))}
  </>
);

const vegetableStall = (
  <>
    {backdrop("#fff6d6")}
    {bricks("#f3e2a4", 4, 12)}
    {ground(STONE, 100)}
    {[2, 114].map((x) => box(DARK_WOOD, x, 0, 4, 76))}
    {awning(GRASS)}
    {shelf(2, 36, 116)}
    {[24, 96].map((x) => (
      <>
        {oval(DARK_WOOD, x, 92, 11)}
        {oval(CREAM, x, 92, 8)}
        {line(`M${x - 8} 92h16m-8-8v16`)}
      </>
    ))}
    {box(GRASS, 1, 73, 118, 13)}
    {line("M1 79.5h118")}
    {[21, 60, 99].map((x) => (
      <>
        {oval("#f0dab2", x, 110, 17, 4)}
        {shape(WOOD, `M${x - 17} 110q17 7 34 0l-3 11h-28z`)}
      </>
    ))}
  </>
);

const grocery = (
  <>
    {wallpaper("living-room", "#ffe6da", "#ffd0bd")}
    {shelf(3, 36, 114)}
    {box(WHITE, 2, 44, 116, 80, 4)}
    {[47, 83].map((y) => box("#dff3f4", 5, y, 110, 31, 2))}
    {line("M38 60l6-7m34 7 6-7M38 96l6-7m34 7 6-7", WHITE, 1.6)}
    {[74, 113].map((y) => box(MINT, 2, y, 116, 5))}
    {[37, 75, 114].flatMap((y) => [17, 56, 95].map((x) => box(YELLOW, x, y, 8, 3.5, 0.5)))}
  </>
);

export default roomsOf(bakery, fruitStall, vegetableStall, grocery);
