import type { ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { prompt } from "../senses/speech";
import { Button } from "./Button";
import { words } from "./words";

/** A second tap that comes sooner is the other half of a double tap. */
const DEAF_MS = 400;
/** Safari gives a tapped button no focus, so there may never be a blur to disarm it. */
const ARMED_MS = 4_000;

interface Props extends Pick<ComponentProps<typeof Button>, "icon" | "class"> {
  text: string;
  /** In place of "Sure? Tap again". */
  question?: string;
  onSure: () => unknown;
}

/** For what cannot be undone: it takes a second tap. */
export function SureButton({ icon, text, question = words().sure, onSure, ...rest }: Props) {
  const [state, setState] = useState<"resting" | "deaf" | "armed">("resting");
  const asking = state !== "resting";
  useLayoutEffect(() => {
    if (!asking) return;
    prompt(question);
    const timers = [
      setTimeout(() => setState("armed"), DEAF_MS),
      setTimeout(() => setState("resting"), DEAF_MS + ARMED_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [asking]);

  function press() {
    if (state === "deaf") return;
    setState(asking ? "resting" : "deaf");
    return asking && onSure();
  }

  return (
    <Button
      {...rest}
      icon={asking ? "warning" : icon}
      paint={asking ? "coral" : undefined}
      aria-disabled={state === "deaf" || undefined}
      onClick={press}
      onBlur={() => setState("resting")}
    >
      {asking ? question : text}
    </Button>
  );
}
