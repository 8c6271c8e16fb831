import type { ComponentChildren } from "preact";
import type { Keys } from "../hand/useKeys";
import type { AreaProps } from "../pieces/FishArea";
import type { PondProps } from "../pieces/Pond";

/** What a stage puts on the table. Stages share one pond, which is too dear to build for each. */
export interface Scene {
  side: ComponentChildren;
  pond?: Partial<PondProps>;
  area?: Partial<AreaProps>;
  /** With a pad each, the cards that all look at. */
  cards?: ComponentChildren;
  keys?: Keys;
  /** The side stands alone, with no table under it. */
  covers?: boolean;
}
