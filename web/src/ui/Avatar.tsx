import { useMemo } from "preact/hooks";
import { ANIMALS, robot, type Animal } from "./animals";
import "./Avatar.css";
import type { Paint } from "./Button";

/** In the order of `PlayerView.avatar`. */
export const AVATARS = Object.keys(ANIMALS) as Animal[];

export const animalOf = (avatar: number): Animal => AVATARS[avatar] ?? "fox";

const PEN = {
  fill: "none",
  stroke: "var(--toy-ink)",
  "stroke-width": 3,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;

/**
 * A player's head, or with "robot" any bot's. It is decoration, and as wide as `--size` (2.5 rem
 * unless set). Inside another SVG, give it `x`, `y` and `size` in that picture's units.
 */
export function Avatar(props: { avatar: number | "robot"; x?: number; y?: number; size?: number }) {
  const { avatar, x, y, size } = props;
  const head = useMemo(avatar === "robot" ? robot : ANIMALS[animalOf(avatar)], [avatar]);
  return (
    <svg
      class={size ? undefined : "avatar"}
      viewBox="0 0 64 64"
      aria-hidden="true"
      {...{ x, y, width: size, height: size, ...PEN }}
    >
      {head}
    </svg>
  );
}

const SEATS: { paint: Paint; shape: string }[] = [
  { paint: "coral", shape: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0" },
  { paint: "sea", shape: "M4 4h16v16H4z" },
  { paint: "sun", shape: "M12 3l10 17H2z" },
  { paint: "leaf", shape: "M12 2l10 10-10 10L2 12z" },
  { paint: "plum", shape: "M12 21C-6 9 7-2 12 7c5-9 18 2 0 14" },
];

/** For `data-paint`, which sets var(--paint). The player's chip has the same. */
export const seatPaint = (seat: number): Paint => SEATS[seat]?.paint ?? "wood";

/** A seat's mark, for eyes that do not see its paint. As wide as `--size` (1.2 em unless set). */
export function SeatShape({ seat }: { seat: number }) {
  return (
    <svg class="seat-shape" viewBox="0 0 24 24" aria-hidden="true" {...PEN} stroke-width="2.5">
      <path d={SEATS[seat]?.shape} fill={`var(--${seatPaint(seat)})`} />
    </svg>
  );
}
