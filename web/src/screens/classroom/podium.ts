import type { PupilView } from "../../generated/wire";

const PLACES = 3;

/** Those who share a place stand together. At least half the class stays off, so nobody is last. */
export function podiumOf(pupils: PupilView[]): PupilView[][] {
  const stars = [...new Set(pupils.map(({ results }) => results.stars))].sort((a, b) => b - a);
  const places = stars.map((count) => pupils.filter(({ results }) => results.stars === count));
  return places
    .slice(0, PLACES)
    .filter((_, at) => at === 0 || places.slice(0, at + 1).flat().length <= pupils.length / 2);
}
