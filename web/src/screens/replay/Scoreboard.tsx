import type { PlayerView } from "../../generated/wire";
import { seconds } from "../../platform/language/format";
import { words } from "../../platform/language/words";
import { Avatar, seatPaint } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import type { Moment } from "./film";

/** The scores at one moment. Whoever has just acted stands out, with their time in a race. */
export function Scoreboard({ moment, players }: { moment: Moment; players: PlayerView[] }) {
  const say = words().replay;
  const { view, ms } = moment;
  return (
    <ol class="replay-scores" aria-label={say.scores}>
      {players.map((player, seat) => (
        <li key={seat} data-paint={seatPaint(seat)} aria-current={seat === moment.seat}>
          <Avatar avatar={player.avatar} />
          <span class="replay-who">
            <bdi>{player.name}</bdi>
            {seat === moment.seat && ms !== null && <small>{seconds(ms, 2)}</small>}
          </span>
          {view.winners.includes(seat) && <Crown />}
          <strong data-replay-score>{view.scores[seat]}</strong>
        </li>
      ))}
    </ol>
  );
}

export function Crown() {
  return (
    <span class="replay-crown" role="img" aria-label={words().replay.winner}>
      <Icon name="crown" />
    </span>
  );
}
