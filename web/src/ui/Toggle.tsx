import type { ComponentChildren } from "preact";
import "./controls.css";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  hint?: string;
  icon?: IconName;
  /** In place of an icon. */
  picture?: ComponentChildren;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, icon, picture, checked, disabled, onChange }: Props) {
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      {picture ?? (icon && <Icon name={icon} />)}
      <span class="toggle-words">
        <strong>{label}</strong> {hint && <span class="hint">{hint}</span>}
      </span>
      <span class="toggle-track">
        <span>{checked && <Icon name="check" />}</span>
      </span>
    </button>
  );
}
