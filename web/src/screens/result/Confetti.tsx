import { useState } from "preact/hooks";
import { seatPaint } from "../../ui/Avatar";
import { reducedMotion } from "../../platform/media";

const PIECES = 44;

const toss = () => ({
  left: `${Math.random() * 100}%`,
  animationDelay: `${Math.random() * 1.6}s`,
  animationDuration: `${2 + Math.random() * 1.2}s`,
  "--drift": `${Math.random() * 8 - 4}rem`,
});

/** One shower, over within five seconds. */
export function Confetti() {
  const [pieces] = useState(() => Array.from({ length: PIECES }, toss));
  if (reducedMotion.value) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style, index) => (
        <i key={index} data-paint={seatPaint(index % 5)} style={style} />
      ))}
    </div>
  );
}
