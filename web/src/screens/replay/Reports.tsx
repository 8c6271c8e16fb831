// How each player did. Being right and being quick get a picture each, so that one who lost the
// races can still be the most careful at the table.

import type { ComponentChildren } from "preact";
import type { GameTypes } from "../../session/contract";
import { gameIfLoaded } from "../../games/modules";
import type { Performance, PlayerView, Review } from "../../generated/wire";
import { seconds } from "../../platform/language/format";
import { words } from "../../platform/language/words";
import { Avatar, seatPaint } from "../../ui/Avatar";
import { Icon, type IconName } from "../../ui/Icon";
import "./Reports.css";
import { Crown } from "./Scoreboard";

/** With more tries than this, the marks show only their shares. */
const MOST_MARKS = 40;
const TENTH_MS = 100;

interface Props {
  review: Review;
  players: PlayerView[];
  result: GameTypes["view"];
}

export function Reports({ review, players, result }: Props) {
  const say = words().replay;
  const Forgotten = gameIfLoaded(review.game)?.Forgotten;
  const quickestMs = Math.min(...review.players.map((did) => did.typical_ms ?? Infinity));
  return (
    <section class="replay-reports" aria-label={say.howWeDid} tabIndex={0}>
      {review.players.map((did, seat) => {
        const avatar = players[seat]?.avatar ?? seat;
        return (
          <article key={seat} class="panel" data-paint={seatPaint(seat)}>
            <header>
              <Avatar avatar={avatar} />
              <h3>
                <bdi>{did.name}</bdi>
              </h3>
              {result.winners.includes(seat) && <Crown />}
              <strong>{result.scores[seat]}</strong>
            </header>
            <Accuracy did={did} />
            <Speed {...{ did, avatar, quickestMs }} />
            {Forgotten && did.forgotten.length > 0 && (
              <Measure kind="forgotten" icon="help" text={say.forgot}>
                <Forgotten pieces={did.forgotten} settings={review.settings} />
              </Measure>
            )}
          </article>
        );
      })}
    </section>
  );
}

function Measure(props: {
  kind: string;
  icon: IconName;
  text: string;
  children: ComponentChildren;
}) {
  return (
    <div class="replay-measure" data-measure={props.kind}>
      <p>
        <Icon name={props.icon} />
        {props.text}
      </p>
      {props.children}
    </div>
  );
}

function Accuracy({ did: { right, tries } }: { did: Performance }) {
  const say = words().replay;
  const marks = Math.min(tries, MOST_MARKS);
  const stars = Math.round((marks * right) / tries);
  return (
    <Measure kind="accuracy" icon="target" text={tries ? say.right({ right, tries }) : say.noTries}>
      <div class="replay-marks">
        {Array.from({ length: marks }, (_, mark) => (
          <span key={mark} data-right={mark < stars}>
            <Icon name={mark < stars ? "star" : "close"} />
          </span>
        ))}
      </div>
    </Measure>
  );
}

/** A lane in which all set off together, seen when the quickest reaches the flag. */
function Speed(props: { did: Performance; avatar: number; quickestMs: number }) {
  const { typical_ms: typicalMs, best_ms: bestMs } = props.did;
  if (typicalMs === null || bestMs === null) return null;
  const inTenths = (ms: number) => seconds(Math.round(ms / TENTH_MS) * TENTH_MS, 1);
  const along = typicalMs ? props.quickestMs / typicalMs : 1;
  return (
    <Measure
      kind="speed"
      icon="clock"
      text={words().replay.speed({ usual: inTenths(typicalMs), best: inTenths(bestMs) })}
    >
      <div class="replay-lane">
        <span style={{ width: `${100 * along}%` }}>
          <Avatar avatar={props.avatar} />
        </span>
        <Icon name="flag" />
      </div>
    </Measure>
  );
}
