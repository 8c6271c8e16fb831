import type { ButtonHTMLAttributes } from "preact";
import "./Button.css";
import { Icon, type IconName } from "./Icon";

export type Paint = "sun" | "coral" | "sea" | "leaf" | "plum" | "wood";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Without one, the button is plain card. Give "leaf" or "sun" to the one that leads on. */
  paint?: Paint;
  icon?: IconName;
  big?: boolean;
  /** The name of a round button that shows only its icon. */
  label?: string;
  class?: string;
}

export function Button({ paint, icon, big, label, class: more, children, ...rest }: Props) {
  const classes = ["button", big && "button-big", label && !children && "button-round", more];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      data-paint={paint}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
