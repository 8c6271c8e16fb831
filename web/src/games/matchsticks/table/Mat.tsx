// Where the sticks drop, and the draw pile beside it.

import type { ComponentChildren } from "preact";
import type { RoundResult, View } from "../../../generated/matchsticks";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { Icon } from "../../../ui/Icon";
import { Counter } from "../../Counter";
import { CardBack } from "./Card";
import { Hands } from "./Hands";
import { HeadStart } from "./HeadStart";
import "./mat.css";
import type { Colour } from "../pieces";
import { drawPileOf } from "./places";
import { Stick } from "./Stick";
import { sayPair } from "../describe";

interface Props {
  view: View;
  result: RoundResult | null;
  players: PlayerView[];
  revealed?: (Colour | null)[];
  /** The seats that have a head start. */
  ahead?: number[];
  children?: ComponentChildren;
}

/** The holders' hands, and then the sticks that they dropped and how the round came out. */
export function Drop({ view, result, players, revealed, ahead = [], children }: Props) {
  const dropped = result?.dropped ?? view.dropped;
  return (
    <div class="ms-drop">
      {dropped ? (
        <div class="ms-dropped" role="img" aria-label={sayPair(dropped)}>
          <Stick colour={dropped[0]} />
          <Stick colour={dropped[1]} />
        </div>
      ) : (
        view.phase !== "over" && <Hands {...{ view, players, revealed }} />
      )}
      {result?.matching.length === 0 && <NoCard />}
      {result && result.fines.length > 0 && <Fines {...{ result, players }} />}
      {children}
      <HeadStart seats={ahead} players={players} />
    </div>
  );
}

/** A card that shrugs. */
function NoCard() {
  return (
    <svg class="ms-no-card" viewBox="-50 -50 100 100" aria-hidden="true">
      <rect x="-40" y="-40" width="80" height="80" rx="13" stroke-dasharray="11 10" />
      <path d="M-14-10v4M14-10v4M-15 17q7-7 15-2t15-3" />
    </svg>
  );
}

/** The prompt says the same in words. */
function Fines({ result, players }: { result: RoundResult; players: PlayerView[] }) {
  return (
    <ul class="ms-fines" aria-hidden="true">
      {result.fines.map(({ seat, cards, two_hands }) => (
        <li data-fined={seat} data-two-hands={two_hands}>
          <Counter {...{ players, seat }} />
          {two_hands && <Icon name="hand" />}
          <Icon name={two_hands ? "hand" : "close"} />
          {cards > 0 && [`−${cards}`, <FaceDown />]}
        </li>
      ))}
    </ul>
  );
}

export const FaceDown = () => (
  <span class="ms-face-down">
    <CardBack />
  </span>
);

export function DrawPile({ view, result }: Pick<Props, "view" | "result">) {
  const say = words().matchsticks;
  const cards = drawPileOf(view, result);
  if (view.play_off) {
    return (
      <div class="ms-pile ms-play-off" role="img" aria-label={say.playOff}>
        <Icon name="flag" />
        <span>{say.playOff}</span>
      </div>
    );
  }
  const label = say.drawPile({ cards });
  return (
    <div class="ms-pile" role="img" aria-label={label} title={label} data-empty={cards === 0}>
      <FaceDown />
      <b>{cards}</b>
    </div>
  );
}
