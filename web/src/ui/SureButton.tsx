import { useState } from "preact/hooks";
import { Button } from "./Button";
import type { IconName } from "./Icon";
import { words } from "./words";

/** For what cannot be undone: it takes a second tap. */
export function SureButton(props: { icon: IconName; text: string; onSure: () => void }) {
  const [armed, setArmed] = useState(false);
  return (
    <Button
      icon={armed ? "warning" : props.icon}
      paint={armed ? "coral" : undefined}
      aria-live="polite"
      onClick={() => (armed ? props.onSure() : setArmed(true))}
      onBlur={() => setArmed(false)}
    >
      {armed ? words().sure : props.text}
    </Button>
  );
}
