// A player's own edge of a shared screen, and the card on its way there.

import type { PlayerView } from "../../generated/wire";
import { seatPaint } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { Counter } from "../Counter";
import { nameOf } from "../nameOf";
import { CardFace } from "./Card";
import type { Chair } from "./edges";
import { Ice, useFrozen } from "./Ice";
import type { Keys } from "./keys";
import type { Card } from "./pieces";
import type { Grab } from "./useSlides";
import { words } from "./words";

interface DockProps {
  chair: Chair;
  players: PlayerView[];
  keys: Keys | undefined;
  frozenUntil: number | undefined;
  onPress: (event: Event) => void;
}

export function Dock({ chair, players, keys, frozenUntil, onPress }: DockProps) {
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
      aria-label={words().giveTo(nameOf(players[seat]))}
      style={{ "--facing": `${facing}deg` }}
      onPointerDown={onPress}
      onClick={(event) => event.detail === 0 && onPress(event)}
    >
      {arrow}
      <Counter {...{ players, seat }} />
      {keys && (
        <span class="ms-keys" aria-hidden="true">
          {keys.caps.map((cap) => (
            <kbd data-key={cap} />
          ))}
        </span>
      )}
      {arrow}
      {frozen && frozenUntil !== undefined && <Ice until={frozenUntil} />}
    </button>
  );
}

interface GrabProps {
  grab: Grab;
  card: Card;
  chairs: Chair[];
  players: PlayerView[];
  /** The screen's corner, in the window. */
  origin: { x: number; y: number };
}

/** A small copy of the card under a finger. Until it is somebody's, a ring shows whose way is which. */
export function Grabbed({ grab, card, chairs, players, origin }: GrabProps) {
  const { dx, dy, seat } = grab.slide.value;
  const style = { left: `${grab.x - origin.x}px`, top: `${grab.y - origin.y}px` };
  return (
    <div class="ms-grab" style={style} aria-hidden="true">
      {seat === undefined &&
        chairs.map((chair) => (
          <span class="ms-way" style={{ "--way": `${chair.degrees}deg` }}>
            <Counter players={players} seat={chair.seat} />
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
