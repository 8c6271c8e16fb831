import { words as frameWords } from "../frame/words";
import type { PlayerView } from "../generated/wire";
import { Token } from "../players/Token";
import { seatPaint } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { words } from "./words";

interface Props {
  players: PlayerView[];
  scores: number[];
  winners: number[];
}

/** Everybody stands on a block as tall as their score, in seat order: nobody is called last. */
export function Podium({ players, scores, winners }: Props) {
  const most = Math.max(1, ...scores);
  return (
    <ol class="podium" aria-label={frameWords().scores}>
      {players.map((player, seat) => {
        const score = scores[seat] ?? 0;
        const won = winners.includes(seat);
        return (
          <li key={seat} data-winner={won || undefined} style={{ "--share": score / most }}>
            <Token player={player} />
            <span class="podium-block" data-paint={seatPaint(seat)} aria-hidden="true">
              <span data-score={score}>{score}</span>
              {won && <Icon name="trophy" />}
            </span>
            <bdi class="player-name">{player.name}</bdi>
            <span class="sr-only">
              {frameWords().points(score)} {won && words().winner}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
