import { box, line, oval, repeat, shape } from "../../art/brushes";
import { DARK_WOOD, WHITE, WOOD } from "../../art/paints";
import {
  backdrop,
  cloud,
  fence,
  GRASS,
  ground,
  HILL,
  hill,
  LEAVES,
  ripples,
  roomsOf,
  SAND,
  SKY,
  STONE,
  tufts,
  WATER,
  waves,
  YELLOW,
} from "../scenery";

const barn = (
  <>
    {backdrop("#f8d9c4")}
    {line(
      repeat(11, (n) => `M${n * 11 + 5} 0v70`),
      "#ecc0a4",
    )}
    {shape(DARK_WOOD, "M-2 20 24-2h6L-2 25zM122 20 96-2h-6l32 27z")}
    {shape(YELLOW, `M-2 37v-5${repeat(16, () => "l3-3 1.5 2.5 3.5 .5")}v5z`)}
    {box(WOOD, -2, 35, 124, 5, 0)}
    {ground("#fbe7a8", 68)}
    {[49, 58].map((y) => box(WOOD, -2, y, 124, 4, 0))}
    {[-1, 38.5, 78, 117].map((x) => box(DARK_WOOD, x, 40, 4, 32))}
    {line(
      repeat(14, (n) => `M${n * 9} ${80 + ((n * 17) % 38)}l6 ${(n % 3) - 1}m-4 2 5 1`),
      "#e5c46a",
    )}
  </>
);

const farmyard = (
  <>
    {backdrop(SKY)}
    {cloud(30, 14)}
    {cloud(74, 26)}
    {hill(HILL, 46)}
    {ground(GRASS, 62)}
    {fence(WOOD, 64)}
    {tufts(80)}
    {oval(SAND, 86, 110, 47, 17)}
    {oval(WATER, 86, 110, 43, 14)}
    {line("M72 104q3-2.5 6 0t6 0M74 117q3-2.5 6 0t6 0", WHITE, 1.1)}
    {line("M41 110V97m-3 14-2-10M116 98V86", "#7fbf6a", 1.3)}
  </>
);

const zoo = (
  <>
    {backdrop("#fff1c9")}
    {hill("#f3e2a4", 58)}
    {ground("#f6dca4", 70)}
    {shape(LEAVES, `M-3-3v14${repeat(7, () => "q9 11 18 0")}V-3z`)}
    {shape(DARK_WOOD, "M-2 72q6-8 4-72h6q-1 30 4 34 50 2 110-1v4q-60 4-110 3-5 14-2 32z")}
    {[40, 80].map((x) => shape(LEAVES, `M${x} 39q-6 4-2 10 6-4 2-10z`))}
    {hill(HILL, 92)}
    {tufts(82)}
    {[40, 80].map((x) => shape(STONE, `M${x - 6} 118q0-7 6-7t6 7z`))}
  </>
);

const aquarium = (
  <>
    {backdrop("#eaf8fb")}
    {cloud(90, 11)}
    {waves(WATER, 33)}
    {shape(WHITE, "M-2 32h79l3 5-7 6-9-2-12 5-14-4-17 4-9-4-14 2z")}
    {ripples(52)}
    {hill(SAND, 104)}
    {[2, 40, 80, 117].map((x) => line(`M${x} 112q-5-7 0-14t0-14`, "#8fd0a8", 3))}
    <g stroke={WHITE}>
      {[52, 60, 70].flatMap((y, n) =>
        [39, 80].map((x) => oval("none", x + (n % 2) * 3, y, 2 - n / 3)),
      )}
    </g>
  </>
);

export default roomsOf(barn, farmyard, zoo, aquarium);
