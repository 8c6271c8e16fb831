// The two holders' hands, from the choice to the drop.

import type { View } from "../../../generated/matchsticks";
import { COLOURS } from "../../../generated/matchsticks";
import type { PlayerView } from "../../../generated/wire";
import { seatPaint } from "../../../ui/Avatar";
import { Counter } from "../../Counter";
import "./hands.css";
import type { Colour } from "../pieces";
import { StickShape } from "./Stick";

const FAN_DEGREES = 23;

/** A fist in a glove, with the sticks that stand out of it. */
function Fist({ sticks }: { sticks: readonly Colour[] }) {
  return (
    <svg class="ms-fist" viewBox="-60 -74 120 128" aria-hidden="true">
      {sticks.map((colour, index) => (
        <StickShape
          colour={colour}
          transform={`rotate(${(index - (sticks.length - 1) / 2) * FAN_DEGREES} 0 14) translate(0 -33) scale(.78)`}
        />
      ))}
      {sticks.length === 0 && (
        <path class="ms-fist-secret" d="M-11-53a11 11 0 1 1 16 10q-5 2-5 8M0-25v.1" />
      )}
      <path d="M-33 4q0-15 10-15q6 0 7 5q2-8 9-8t8 7q2-6 8-6t8 8q2-4 7-4q9 0 9 14v12q0 20-18 24h-30q-18-5-18-24Z" />
      <path d="M-16-6V8M1-7V8M17-5V12M-33 10h26q8 0 8 7t-8 7h-8" fill="none" />
      <rect x="-24" y="37" width="48" height="14" rx="6" fill="var(--paint)" />
    </svg>
  );
}

interface Props {
  view: View;
  players: PlayerView[];
  /** By seat: a choice that is no secret any more, as in a replay. */
  revealed?: (Colour | null)[];
}

export function Hands({ view, players, revealed }: Props) {
  return (
    <div class="ms-hands">
      {view.holders.map((seat) => {
        const chosen = view.chosen.includes(seat);
        const stick = revealed?.[seat];
        return (
          <div class="ms-hand" key={seat} data-paint={seatPaint(seat)} data-stick={stick}>
            <Fist sticks={stick ? [stick] : chosen ? [] : COLOURS} />
            <Counter {...{ players, seat }} />
          </div>
        );
      })}
    </div>
  );
}
