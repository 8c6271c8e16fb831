// A player's own edge of a shared screen, and the card on its way there.

import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { seatPaint } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { CardFace } from "../table/Card";
import { wayTo, type Chair } from "./edges";
import { Ice, useFrozen } from "../table/Ice";
import { KeyCaps } from "../play/KeyCaps";
import type { Keys } from "../play/keys";
import type { Card } from "../pieces";
import type { Pile } from "../table/piles";
import { Fan } from "../table/Won";
import type { Grab } from "./useSlides";

interface DockProps {
  chair: Chair;
  players: PlayerView[];
  pile: Pile;
  keys: Keys | undefined;
  frozenUntil: number | undefined;
  onPress: (event: Event) => void;
}

export function Dock({ chair, players, pile, keys, frozenUntil, onPress }: DockProps) {
  const { seat, degrees, facing } = chair;
  const frozen = useFrozen(frozenUntil);
  const arrow = (
    <span class="ms-arrow" style={{ rotate: `${degrees}deg` }}>
      <Icon name="right" />
    </span>
  );
  return (
    <button
      type="button"
      class="ms-dock"
      data-guard="none"
      data-dock={seat}
      data-paint={seatPaint(seat)}
      aria-label={words().matchsticks.giveTo({ name: nameOf(players[seat]) })}
      style={{ "--facing": `${facing}deg` }}
      onPointerDown={onPress}
      onClick={(event) => event.detail === 0 && onPress(event)}
    >
      {arrow}
      <Counter {...{ players, seat }} />
      {pile.length > 0 && <Fan pile={pile} />}
      {keys && <KeyCaps keys={keys} />}
      {arrow}
      {frozen && frozenUntil !== undefined && <Ice until={frozenUntil} />}
    </button>
  );
}

interface GrabProps {
  grab: Grab;
  card: Card;
  players: PlayerView[];
  /** The screen's corner, in the window. */
  origin: { x: number; y: number };
}

/** A small copy of the card under a finger. Until it is somebody's, a ring shows whose way is which. */
export function Grabbed({ grab, card, players, origin }: GrabProps) {
  const { dx, dy, seat } = grab.slide.value;
  const style = { left: `${grab.x - origin.x}px`, top: `${grab.y - origin.y}px` };
  return (
    <div class="ms-grab" style={style} aria-hidden="true">
      {seat === undefined &&
        grab.goals.map((goal) => (
          <span class="ms-way" style={{ "--way": `${wayTo(grab, goal)}deg` }}>
            <Counter players={players} seat={goal.seat} />
          </span>
        ))}
      <span
        class="ms-ghost"
        data-paint={seat === undefined ? undefined : seatPaint(seat)}
        style={{ translate: `${dx}px ${dy}px` }}
      >
        <CardFace card={card} slot={grab.slot} />
      </span>
    </div>
  );
}
