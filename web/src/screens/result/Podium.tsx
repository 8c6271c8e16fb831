import type { PlayerView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { Token } from "../players/Token";
import { Trophies } from "../players/Trophies";
import { seatPaint } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";

interface Props {
  players: PlayerView[];
  scores: number[];
  winners: number[];
  /** The scores are a tour's. */
  inStars: boolean;
}

/** Everybody stands on a block as tall as their score, in seat order: nobody is called last. */
export function Podium({ players, scores, winners, inStars }: Props) {
  const most = Math.max(1, ...scores);
  return (
    <ol class="podium" aria-label={words().frame.scores}>
      {players.map((player, seat) => {
        const score = scores[seat] ?? 0;
        const won = winners.includes(seat);
        return (
          <li key={seat} data-winner={won || undefined} style={{ "--share": score / most }}>
            <Trophies player={player} />
            <Token player={player} />
            <span class="podium-block" data-paint={seatPaint(seat)} aria-hidden="true">
              <span data-score={score}>{score}</span>
              {(won || inStars) && <Icon name={inStars ? "star" : "crown"} />}
            </span>
            <bdi class="player-name">{player.name}</bdi>
            <span class="sr-only">
              {inStars
                ? words().result.stars({ count: score })
                : words().frame.points({ points: score })}{" "}
              {won && words().result.winner}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
