import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { prompt } from "../platform/senses/speech";
import { withLanguages } from "../platform/senses/speechMarks";
import { Icon, type IconName } from "./Icon";
import "./Prompt.css";

interface Props {
  text: string;
  /** What is spoken and announced, if that is more than is shown. */
  spoken?: string;
  icon?: IconName;
  /** In place of an icon. */
  picture?: ComponentChildren;
  tone?: "good" | "bad";
  urgent?: boolean;
}

/** What to do now: a picture and a few words, which are also spoken whenever they change. */
export function Prompt({ text, spoken = text, icon, picture, tone, urgent }: Props) {
  useEffect(() => prompt(spoken, { urgent }), [spoken]);
  return (
    <p class="prompt" data-tone={tone} key={text}>
      {(picture ?? icon) && (
        <span class="prompt-picture">{picture ?? (icon && <Icon name={icon} />)}</span>
      )}
      <span>{withLanguages(text)}</span>
    </p>
  );
}
