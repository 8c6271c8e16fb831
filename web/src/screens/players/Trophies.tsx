import { lid } from "../../games/catalogue";
import type { PlayerView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import "./Trophies.css";

/** Up to so many, each win has a cup of its own, which a child can count. */
const MOST_CUPS = 3;

export const winsOf = ({ trophies }: PlayerView): number =>
  Object.values(trophies).reduce((sum, wins) => sum + wins, 0);

/** This evening's wins, as cups in each game's paint. They go by the font's size. */
export function Trophies({ player }: { player: PlayerView }) {
  const count = winsOf(player);
  if (count === 0) return null;
  const cups = Object.entries(player.trophies).flatMap(([game, wins]) =>
    Array<string>(count > MOST_CUPS ? Math.min(1, wins) : wins).fill(game),
  );
  return (
    <span class="trophies" role="img" aria-label={words().players.trophies({ count })}>
      {cups.map((game, index) => (
        <svg key={index} viewBox="0 0 24 24" data-paint={lid(game).paint}>
          <path fill="none" d="M6 5H2q0 6 6 7M18 5h4q0 6-6 7" />
          <path fill="var(--sun)" d="M6 2h12v6q0 6-4.5 7v3h-3v-3Q6 14 6 8z" />
          <path fill="var(--paint)" d="M6 17.5h12V23H6z" />
        </svg>
      ))}
      {count > MOST_CUPS && <span>{count}</span>}
    </span>
  );
}
