import { useState } from "preact/hooks";
import { COLOURS } from "../../../generated/matchsticks";
import type { PlayerView } from "../../../generated/wire";
import { seatPaint } from "../../../ui/Avatar";
import { shuffled } from "../../../platform/shuffled";
import { clickAtOnce } from "../../../ui/clickAtOnce";
import { HandOver } from "../../../ui/HandOver";
import { Chooser } from "../play/Chooser";
import type { Chair } from "./edges";
import type { Colour } from "../pieces";

interface Props {
  chair: Chair;
  player: PlayerView;
  allowed: Colour[];
  offered: Colour[] | undefined;
  onChoose: (colour: Colour) => void;
}

/**
 * A holder's choice on a shared screen, at their own edge. The sticks come in a new order each
 * time, so that where a hand goes, or which key it presses, tells the others nothing.
 */
export function SecretChoice({ chair, player, allowed, offered, onChoose }: Props) {
  const [order, setOrder] = useState<Colour[]>();
  return (
    <>
      {!order && <div class="ms-curtain" />}
      <div
        class="ms-secret"
        data-edge={chair.edge}
        data-paint={seatPaint(chair.seat)}
        data-holder={chair.seat}
        // After a flick, Chromium may spend a tap on stopping it, and send no click.
        onTouchEnd={clickAtOnce}
        style={{ "--facing": `${chair.facing}deg` }}
      >
        {order ? (
          <Chooser sticks={order} {...{ allowed, offered, onChoose }} />
        ) : (
          <HandOver player={player} onReady={() => setOrder(shuffled(COLOURS))} />
        )}
      </div>
    </>
  );
}
