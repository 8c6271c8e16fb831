import { words } from "../../../platform/language/words";
import { announce } from "../../../platform/senses/speech";
import type { Front } from "../pieces/Fish";
import { tileAt } from "../describe";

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
  const say = words().fish;
  const alike = tiles.flatMap((other, tile) => (other === front ? [tile] : []));
  const tile = alike.find((tile) => tile > after) ?? alike[0];
  const text =
    tile === undefined
      ? say.noneLeft
      : say.oneOf({
          nth: alike.indexOf(tile) + 1,
          count: alike.length,
          tile: tileAt(say.fish[front], tile, columns),
        });
  announce(text, { urgent: true });
  return tile;
}
