// Where things stand in every house but the home: on three levels, which each backdrop provides.

import type { Place } from "../art/spots";

const ACROSS = [21, 60, 99];
const LEVELS = [36, 75, 114];

const LARGE =
  "horse cow donkey tractor giraffe elephant zebra crocodile pineapple watermelon chair playground-slide goal-net telescope dress coat kimono luggage fire-engine ambulance police-car motorcycle ferris-wheel circus-tent deciduous-tree bicycle bus delivery-truck automobile ship sailboat train";
const SMALL =
  "mouse butterfly honeybee bird frog spiral-shell cookie lemon strawberry cherries egg ball ring lipstick ribbon tulip wheel anchor package";

export function placeOf(slot: number, picture = ""): Place {
  const isAmong = (pictures: string) => pictures.split(" ").includes(picture);
  const size = isAmong(LARGE) ? 36 : isAmong(SMALL) ? 28 : 32;
  return [ACROSS[slot % 3] ?? 0, LEVELS[Math.floor(slot / 3) % 3] ?? 0, size];
}
