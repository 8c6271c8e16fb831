import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import "./Button.css";
import { Icon, type IconName } from "./Icon";
import { useLasting } from "./time";

export type Paint = "sun" | "coral" | "sea" | "leaf" | "plum" | "wood";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  /** Without one, the button is plain card. Give "leaf" or "sun" to the one that leads on. */
  paint?: Paint;
  icon?: IconName;
  big?: boolean;
  /** The name of a round button that shows only its icon. */
  label?: string;
  class?: string;
  /** If it gives a promise, the button shows that it is waiting for that. */
  onClick?: (event: MouseEvent) => unknown;
  /** For what does not begin with `onClick`, such as a form. */
  waiting?: boolean;
}

/** Most answers come within a blink. */
const BLINK_MS = 400;

const Waits = () =>
  useLasting(true, BLINK_MS) && (
    <i class="button-waits">
      <Icon name="hourglass" />
    </i>
  );

export function Button(props: Props) {
  const { paint, icon, big, label, class: more, children, onClick, waiting, ...rest } = props;
  const [waits, setWaits] = useState(0);
  const busy = waiting || waits > 0;
  function press(event: MouseEvent) {
    const outcome = onClick?.(event);
    if (!(outcome instanceof Promise)) return;
    setWaits((count) => count + 1);
    void outcome.finally(() => setWaits((count) => count - 1));
  }
  const classes = ["button", big && "button-big", label && !children && "button-round", more];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      data-paint={paint}
      aria-label={label}
      title={label}
      aria-busy={busy || undefined}
      onClick={press}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
      {busy && <Waits />}
    </button>
  );
}
