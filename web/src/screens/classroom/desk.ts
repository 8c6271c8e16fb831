import type { Overview, PupilView } from "../../generated/wire";
import type { Place } from "../../session/place";

/** What every part of the console is given. */
export interface Desk extends Place {
  overview: Overview;
}

export const isPlaying = ({ tables }: Overview): boolean =>
  tables.some(({ phase }) => phase === "playing");

export const pupilsAt = ({ pupils }: Overview, table: number): PupilView[] =>
  pupils.filter((pupil) => pupil.table === table);
