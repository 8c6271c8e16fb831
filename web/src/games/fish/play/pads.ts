import { mediaSignal } from "../../../platform/media";

/** These are sizes of the page, which a browser's bars make less than the screen. */
const roomForTwo = mediaSignal(
  "(min-width: 900px) and (min-height: 470px), (min-width: 600px) and (min-height: 700px)",
);
const roomForFour = mediaSignal(
  "(min-width: 1000px) and (min-height: 640px), (min-width: 700px) and (min-height: 700px)",
);

/** Whether so many players on this device have a pad each. */
export const hasPadEach = (players: number): boolean =>
  players > 1 && (players > 2 ? roomForFour : roomForTwo).value;
