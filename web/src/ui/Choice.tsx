import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./controls.css";
import { Icon, type IconName } from "./Icon";

export interface Option<T> {
  value: T;
  label: string;
  picture?: ComponentChildren;
  /** The picture says it all: the label is for screen readers. */
  wordless?: boolean;
  lang?: string;
}

interface Props<T> {
  label: string;
  hint?: string;
  icon?: IconName;
  options: Option<T>[];
  value: T;
  disabled?: boolean;
  class?: string;
  onChange: (value: T) => void;
}

/** One of a few, as a row of blocks. */
export function Choice<T>(props: Props<T>) {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`} disabled={props.disabled}>
      <legend>
        {props.icon && <Icon name={props.icon} />}
        <strong>{props.label}</strong>
      </legend>
      {props.hint && <p class="hint">{props.hint}</p>}
      <div class="choice-options">
        {props.options.map(({ value, label, picture, wordless, lang }) => (
          <label key={String(value)} lang={lang} data-chosen={value === props.value || undefined}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {picture}
            <span class={wordless ? "sr-only" : undefined}>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
