export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;
export type Way = "Left" | "Right" | "Up" | "Down";

/** Neighbours may overlap by so much, as a raised or tilted block does. */
const OVERLAP_PX = 12;
/** A step aside counts as so many steps ahead. */
const ASIDE_COST = 3;

type Span = [from: number, to: number];

/** Along the way, and across it. */
function spans({ left, right, top, bottom }: Box, way: Way): [Span, Span] {
  if (way === "Up" || way === "Down")
    return [way === "Down" ? [top, bottom] : [-bottom, -top], [left, right]];
  return [way === "Right" ? [left, right] : [-right, -left], [top, bottom]];
}

/** The index of the box that lies next in that direction, or -1. */
export function nearest(from: Box, boxes: Box[], way: Way): number {
  const [[, front], [low, high]] = spans(from, way);
  const costs = boxes.map((box) => {
    const [[near], [start, end]] = spans(box, way);
    const aside = Math.max(0, start - high, low - end);
    const offCentre = Math.abs(start + end - low - high) / 100;
    return near < front - OVERLAP_PX ? NaN : near - front + ASIDE_COST * aside + offCentre;
  });
  return costs.indexOf(Math.min(...costs.filter((cost) => !isNaN(cost))));
}
