import { useEffect, useState } from "preact/hooks";
import type { RoomView } from "../generated/wire";
import { recall, remember } from "../storage";

/** Long enough for a reload. After more, the game may have gone on and been paused again. */
const FRESH_MS = 15_000;

interface Parting {
  game?: string;
  scores?: number[];
  at?: number;
}

/** A room sends no scores while its table is hidden, so the page carries them over a reload. */
export function useScores(room: RoomView, known: number[] | undefined): number[] | undefined {
  const game = `${room.code}/${room.games}`;
  const [carried] = useState(() => {
    const parting = recall<Parting>("scores", {});
    return Date.now() - (parting.at ?? 0) < FRESH_MS ? parting : {};
  });
  const scores = known ?? (carried.game === game ? carried.scores : undefined);
  useEffect(() => {
    const part = () => remember("scores", { game, scores, at: Date.now() } satisfies Parting);
    addEventListener("pagehide", part);
    return () => removeEventListener("pagehide", part);
  }, [game, scores?.join()]);
  return scores;
}
