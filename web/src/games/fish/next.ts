import { announce } from "../../senses/speech";
import type { Front } from "./Fish";
import { tileAt, words } from "./words";

/**
 * The next tile in play with this front, in reading order, going round. It is announced with its
 * number among those, by which a listener knows when all have been felt.
 */
export function nextTile(
  tiles: readonly (Front | null)[],
  columns: number,
  front: Front,
  after: number,
): number | undefined {
  const say = words();
  const alike = tiles.flatMap((other, tile) => (other === front ? [tile] : []));
  const tile = alike.find((tile) => tile > after) ?? alike[0];
  const text =
    tile === undefined
      ? say.noneLeft
      : say.oneOf(alike.indexOf(tile) + 1, alike.length, tileAt(say.fish[front], tile, columns));
  announce(text, { urgent: true });
  return tile;
}
