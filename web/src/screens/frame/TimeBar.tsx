import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { LiveStage } from "../../session/contract";
import { words } from "../../platform/language/words";
import { announce } from "../../platform/senses/speech";
import { reducedMotion } from "../../platform/media";
import { usePassed } from "../../ui/time";

const HURRY_MS = 5_000;
/** In a shorter stage the warning would talk over the stage's own words. */
const WARN_FROM_MS = 15_000;

function Sand({ beganAt, endsAt }: { beganAt: number; endsAt: number }) {
  const sand = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const duration = Math.max(1, endsAt - beganAt);
    const easing = reducedMotion.value ? `steps(${Math.ceil(duration / 1000)})` : "linear";
    const run = sand.current?.animate(
      { transform: ["translateX(0)", "translateX(-100%)"] },
      { duration, easing, delay: beganAt - performance.now(), fill: "both" },
    );
    return () => run?.cancel();
  }, [beganAt, endsAt]);
  return <div ref={sand} />;
}

/** The time that is left of an open stage. */
export function TimeBar({ stage }: { stage: LiveStage | undefined }) {
  const endsAt = stage?.open ? stage.endsAt : null;
  const hurry = usePassed(endsAt && endsAt - HURRY_MS);
  const long = stage && endsAt !== null && endsAt - stage.beganAt >= WARN_FROM_MS;
  useEffect(() => void (hurry && long && announce(words().frame.hurry)), [hurry]);
  return (
    <div class="time-bar" data-hurry={hurry || undefined} aria-hidden="true">
      {stage && endsAt !== null && <Sand beganAt={stage.beganAt} endsAt={endsAt} />}
    </div>
  );
}
