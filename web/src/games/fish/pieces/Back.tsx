import { RELIEFS } from "../../../generated/fish";
import type { Relief } from "../../../platform/senses/touch";
import type { BackName } from "../types";

const pathOf = ({ ridges }: Relief) =>
  ridges.map((ridge) => `M${ridge.map((point) => point.join(" ")).join("L")}h0`).join("");

/** The lines that a finger feels, in black and white. Never draw a tile's own in a race. */
export function Back({ back }: { back: BackName }) {
  const relief = RELIEFS[back];
  const d = pathOf(relief);
  return (
    <svg class="fish-back" viewBox="0 0 100 100" aria-hidden="true" data-back={back}>
      <path d={d} stroke-width={relief.width} fill={relief.solid ? "currentColor" : "none"} />
      {relief.groove > 0 && <path class="fish-groove" d={d} stroke-width={relief.groove} />}
    </svg>
  );
}
