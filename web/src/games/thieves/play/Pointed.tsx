import type { ComponentChildren } from "preact";
import { PointingHand } from "../../../ui/PointingHand";

/** A button, with a hand on it `when` it is the next thing to touch. */
export const Pointed = ({ when, children }: { when?: boolean; children: ComponentChildren }) => (
  <div class="th-pointed">
    {children}
    {when && <PointingHand x="88%" y="25%" />}
  </div>
);
