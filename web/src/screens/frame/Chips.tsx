import type { RoomView } from "../../generated/wire";
import { seconds } from "../../platform/language/format";
import { words } from "../../platform/language/words";
import { handicapOf, presenceOf } from "../players/describe";
import { Token } from "../players/Token";
import { isMine } from "../../session/place";
import { seatPaint, SeatShape } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import "./Chips.css";

/** How many letters fit beside a large token. */
const LETTERS_ON_A_PHONE = 5;
const LETTERS_ON_A_TV = 7;

/** `scores` is unknown to a spectator who arrives while a reveal is held back. */
export function Chips({ room, scores }: { room: RoomView; scores: number[] | undefined }) {
  const letters = Math.max(...room.seats.map(({ name }) => name.length));
  const names =
    letters > LETTERS_ON_A_TV ? "long" : letters > LETTERS_ON_A_PHONE ? "usual" : "short";
  return (
    <ol class="chips" aria-label={words().frame.scores} data-names={names}>
      {room.seats.map((player, seat) => {
        const score = scores?.[seat];
        const handicap = handicapOf(room, player);
        const mine = isMine(room, player);
        const told = [
          mine && words().players.you,
          score !== undefined && words().frame.points({ points: score }),
          player.little && words().players.little,
          handicap,
          presenceOf(player),
        ];
        return (
          <li key={seat} data-seat-anchor={seat} data-mine={mine || undefined}>
            <div class="chip" data-paint={seatPaint(seat)}>
              <Token player={player} />
              <span class="chip-name" style={{ "--letters": player.name.length }}>
                <SeatShape seat={seat} />
                <bdi>{player.name}</bdi>
              </span>
              <span class="sr-only">{told.filter(Boolean).join(", ")}</span>
              <span class="chip-score" key={score} data-score={score} aria-hidden="true">
                {score ?? "–"}
              </span>
              {handicap && (
                <span class="chip-handicap" title={handicap} aria-hidden="true">
                  <Icon name="hourglass" />
                  {seconds(player.handicap_ms)}
                </span>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
