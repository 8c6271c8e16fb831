import type { Word } from "../../../generated/thieves";
import { SLOTS } from "../houses/contents";
import { picturesOf, type HouseId } from "../houses/plans";

const ROOMS = 4;
const SPOTS = SLOTS.length / ROOMS;

/**
 * Each word in an object's place, evenly over the boards, so that the room is worth asking for.
 * As far as that allows, a picture of this house keeps the place that it always has.
 */
export function spread(words: readonly Word[], house: HouseId): Record<string, Word> {
  const usual = picturesOf(house);
  const slots: (Word | undefined)[] = SLOTS.map(() => undefined);
  const roomOf = (slot: number) => Math.floor(slot / SPOTS);
  const countIn = (room: number) =>
    slots.filter((word, slot) => word && roomOf(slot) === room).length;
  const share = Math.max(1, Math.floor(words.length / ROOMS));

  const homeless = words.filter((word) => {
    const slot = usual.indexOf(word.picture ?? "");
    if (slot < 0 || slots[slot] || countIn(roomOf(slot)) >= share) return true;
    slots[slot] = word;
    return false;
  });
  for (const word of homeless) {
    const free = slots.flatMap((taken, slot) => (taken ? [] : slot));
    const isUsual = (slot: number) => Number(usual[slot] === word.picture);
    // From the floor up, where anything may stand.
    const [slot] = free.sort(
      (a, b) => countIn(roomOf(a)) - countIn(roomOf(b)) || isUsual(b) - isUsual(a) || b - a,
    );
    if (slot !== undefined) slots[slot] = word;
  }
  return Object.fromEntries(
    SLOTS.flatMap((thing, slot) => (slots[slot] ? [[thing, slots[slot]]] : [])),
  );
}
