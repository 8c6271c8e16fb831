import { box, line, oval, repeat, shape } from "../../art/brushes";
import { DARK_WOOD, WHITE, WOOD } from "../../art/paints";
import {
  backdrop,
  cloud,
  CREAM,
  GRASS,
  ground,
  HILL,
  hill,
  LEAVES,
  PINK,
  ripples,
  roomsOf,
  SKY,
  STONE,
  tufts,
  WATER,
  YELLOW,
} from "../scenery";

const garage = (
  <>
    {backdrop("#ece2fb")}
    {box(CREAM, 4, 3, 112, 33)}
    {line(
      repeat(52, (n) => `M${(n % 13) * 8 + 12} ${Math.floor(n / 13) * 7 + 9}h0`),
      "#dcc094",
      1.3,
    )}
    {box(WOOD, 2, 35, 116, 3.5)}
    {ground(STONE, 68)}
    {[3, 42, 81].map((x) => (
      <>
        {shape(PINK, `M${x} 68V50q0-7 7-7h22q7 0 7 7v18z`)}
        {box(WHITE, x + 3, 47, 30, 21, 2)}
        {line(
          repeat(4, (n) => `M${x + 4} ${51 + n * 4}h28`),
          STONE,
        )}
      </>
    ))}
    {line("M40.5 72 37 120M79.5 72 83 120", YELLOW, 2)}
  </>
);

const park = (
  <>
    {backdrop(SKY)}
    {cloud(30, 12)}
    {cloud(70, 40)}
    {shape(LEAVES, `M-3 70V58${repeat(7, () => "q9-14 18 0")}v12z`)}
    {hill(GRASS, 65)}
    {shape("#f6e3c0", "M-2 90q30-10 62-4t62 0v36H84q0-22-24-24t-62 4z")}
    {oval("#d9b894", 60, 113, 17, 5)}
    {tufts(78)}
  </>
);

const street = (
  <>
    {backdrop(SKY)}
    {cloud(30, 12)}
    {cloud(72, 16)}
    {hill(HILL, 30)}
    {shape(LEAVES, `M-3 62V52${repeat(9, () => "q7-10 14 0")}v10z`)}
    {ground(CREAM, 60)}
    {line(`M0 70h120${repeat(8, (n) => `M${n * 16 + 6} 60.5l-3 19`)}`, "#eed8b0")}
    {ground("#d5d2dc", 82)}
    {box(WHITE, -2, 79, 124, 3.5, 0)}
    {line(
      repeat(6, (n) => `M${n * 22} 99h12`),
      WHITE,
      2,
    )}
  </>
);

const harbour = (
  <>
    {backdrop(SKY)}
    {cloud(30, 13)}
    {ground(WATER, 40)}
    {shape(HILL, "M-2 30q40-6 70-1t54 0v9H-2z")}
    {box(STONE, -2, 35, 124, 7, 0)}
    {line(
      repeat(10, (n) => `M${n * 12 + 6} 35v7`),
      "#c9c2c4",
    )}
    {ripples(48)}
    {ripples(78)}
    {[1, 38, 78, 115].map((x) => box(DARK_WOOD, x, 88, 4.5, 12, 2))}
    {ground("#f0d5ac", 96)}
    {line(
      repeat(12, (n) => `M${n * 10 + 5} 96.5l${n - 5.5} 24`),
      "#dfbd8b",
    )}
  </>
);

export default roomsOf(garage, park, street, harbour);
