import { useEffect, useRef, useState } from "preact/hooks";
import { PointingHand } from "../../../ui/PointingHand";

const LOOK_EVERY_MS = 150;
const STOP_MS = 900;

interface Props {
  /** Selectors of what to point at first, one after another. */
  tour: readonly string[];
  /** Selectors of what to touch, the most pressing first. */
  touches: readonly string[];
}

/** A hand that follows the screen, so that it still shows the way after a stray touch. */
export function Guide({ tour, touches }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const [hand, setHand] = useState<Parameters<typeof PointingHand>[0] | null>(null);
  useEffect(() => {
    const beganAt = performance.now();
    const timer = setInterval(() => {
      const stop = tour[Math.floor((performance.now() - beganAt) / STOP_MS)];
      const next = [stop, ...touches].find((one) => one && document.querySelector(one));
      const to = next && document.querySelector(next)?.getBoundingClientRect();
      const box = layer.current?.getBoundingClientRect();
      if (!to || !box) return setHand(null);
      setHand({
        gesture: next === stop ? "point" : "tap",
        x: `${to.x + to.width / 2 - box.x}px`,
        y: `${to.y + to.height * 0.7 - box.y}px`,
      });
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="th-guide" ref={layer}>
      {hand && <PointingHand {...hand} />}
    </div>
  );
}
