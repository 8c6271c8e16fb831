import type { ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../platform/language/words";
import { prompt } from "../platform/senses/speech";
import { Button } from "./Button";

/** Safari gives a tapped button no focus, so there may never be a blur to disarm it. */
const ASKS_MS = 4_400;

interface Props extends Pick<ComponentProps<typeof Button>, "icon" | "class"> {
  text: string;
  /** In place of "Sure? Tap again". */
  question?: string;
  onSure: () => unknown;
}

/** For what cannot be undone: it takes a second tap. Its words change, so a double tap is none. */
export function SureButton({ icon, text, question = words().ui.sure, onSure, ...rest }: Props) {
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (!asking) return;
    prompt(question);
    const timer = setTimeout(() => setAsking(false), ASKS_MS);
    return () => clearTimeout(timer);
  }, [asking]);

  function press() {
    setAsking(!asking);
    return asking && onSure();
  }

  return (
    <Button
      {...rest}
      icon={asking ? "warning" : icon}
      paint={asking ? "coral" : undefined}
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {asking ? question : text}
    </Button>
  );
}
