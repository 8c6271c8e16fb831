import type { Manner } from "../../../platform/senses/touch";
import { PointingHand } from "../../../ui/PointingHand";
import { MannerSign } from "../pieces/signs";
import "./lessons.css";

/** A hand that touches its positioned parent in the way that the card allows. */
export const Guide = ({ manner }: { manner: Manner }) => (
  <span class="fish-guide" data-way={manner ?? "landscape"}>
    {manner && <MannerSign manner={manner} />}
    <span>
      <PointingHand gesture={manner === "dab" ? "tap" : "point"} />
    </span>
  </span>
);

/** A hand that passes over a row of answers, since only the player knows which is right. */
export const Sweep = () => (
  <span class="fish-guide" data-way="sweep">
    <span>
      <PointingHand gesture="point" />
    </span>
  </span>
);
