// On a shared device, a tap on the pond and a key serve one player at a time. So does a lone pad.

export interface Contender {
  seat: number;
  done: boolean;
  /** Set for as long as a handicap lasts. */
  waitsUntil?: number;
}

export const isFree = ({ done, waitsUntil }: Contender): boolean => !done && !waitsUntil;

/** The player in `seat`, unless they cannot play and another can, or will sooner. */
export function served<T extends Contender>(all: readonly T[], seat?: number): T | undefined {
  const racing = all.filter(({ done }) => !done);
  const soonest = Math.min(...racing.map(({ waitsUntil }) => waitsUntil ?? 0));
  const first = racing.filter(({ waitsUntil }) => (waitsUntil ?? 0) === soonest);
  const own = (contender: T) => contender.seat === seat;
  return first.find(own) ?? first[0] ?? all.find(own) ?? all[0];
}

/** The others who could play now, in the order in which a pad is passed on from `seat`. */
export function inLine<T extends Contender>(all: readonly T[], seat: number): T[] {
  const at = all.findIndex((contender) => contender.seat === seat);
  return [...all.slice(at + 1), ...all.slice(0, at)].filter(isFree);
}
