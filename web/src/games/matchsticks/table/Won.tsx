import { useMemo } from "preact/hooks";
import type { PlayerView } from "../../../generated/wire";
import { seatPaint } from "../../../ui/Avatar";
import { Counter } from "../../Counter";
import { CardBack, CardFace } from "./Card";
import type { Pile } from "./piles";
import "./won.css";

/** Under these only an edge would show, so no picture is drawn. */
const FACES_DRAWN = 6;

/** A pile, spread as far as there is room. The seat's chip says how many it holds. */
export function Fan({ pile }: { pile: Pile }) {
  return useMemo(
    () => (
      <span class="ms-fan" aria-hidden="true">
        {pile.map((card, index) => (
          <span key={index}>
            <span data-won={card ?? "unseen"}>
              {index >= pile.length - FACES_DRAWN &&
                (card ? <CardFace card={card} /> : <CardBack />)}
            </span>
          </span>
        ))}
      </span>
    ),
    [pile.join(), pile.length],
  );
}

/** Everybody's winnings, where the screen has room for them. */
export function Won({ piles, players }: { piles: readonly Pile[]; players: PlayerView[] }) {
  return useMemo(
    () => (
      <div class="ms-won" data-crowded={piles.length > 3} aria-hidden="true">
        {piles.map((pile, seat) => (
          <div key={seat} data-pile={seat} data-paint={seatPaint(seat)}>
            <Counter {...{ players, seat }} />
            <Fan pile={pile} />
          </div>
        ))}
      </div>
    ),
    [piles, players.map(({ avatar }) => avatar).join()],
  );
}
