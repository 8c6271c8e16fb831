import { useEffect, useReducer } from "preact/hooks";
import { LANGUAGES } from "../../../generated/words";
import { words } from "../../../platform/language/words";
import { localVoice } from "../../../platform/senses/speech";

interface Props {
  /** Empty for each player's own, which is offered only if it is `optional`. */
  value: string;
  optional?: boolean;
  disabled?: boolean;
  onChange: (tag: string) => void;
}

export function LanguageField({ value, optional, disabled, onChange }: Props) {
  const say = words().thievesSetup;
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => {
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", redraw);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", redraw);
  }, []);
  return (
    <div class="th-field">
      <label>
        <strong>{say.language}</strong>
        <select
          class="field"
          {...{ value, disabled }}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          {optional && <option value="">{say.ownLanguage}</option>}
          {Object.entries(LANGUAGES).map(([tag, { name }]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {value && !localVoice(value) && <p class="hint">{say.noVoice}</p>}
    </div>
  );
}
