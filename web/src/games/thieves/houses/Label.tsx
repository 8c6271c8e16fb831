import { useState } from "preact/hooks";
import { speak } from "../../../platform/senses/speech";
import { useNaming } from "../names/naming";
import type { Thing } from "../pieces";
import type { Content } from "./contents";
import "./Label.css";
import { captionFit } from "./measure";

export const directionOf = (language: string): "ltr" | "rtl" =>
  /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/.test(new Intl.Locale(language).maximize().script ?? "")
    ? "rtl"
    : "ltr";

interface Props {
  thing: Thing;
  speaks: boolean;
  /** It has been found or missed, so its word is written even in a lesson with no captions. */
  revealed: boolean;
}

/**
 * What a lesson adds to an object while the family studies: its word, and a button that says it.
 * A tap shows the word and its meaning too, for a device with no voice and a child who cannot hear.
 */
export function labelOf(contents: Record<Thing, Content>, language: string, captions: boolean) {
  return function Label({ thing, speaks, revealed }: Props) {
    const name = useNaming().name(thing);
    const [taps, setTaps] = useState(0);
    const { picture, own } = contents[thing];
    const { size, squeeze, tall, cut } = captionFit(name);
    const word = { lang: language, dir: directionOf(language) };
    return (
      <>
        {(captions || revealed) && picture && (
          <span
            class="th-caption"
            aria-hidden="true"
            data-tall={tall || undefined}
            data-cut={cut || undefined}
            style={{ fontSize: `${size}em`, "--squeeze": squeeze }}
          >
            <span {...word}>{name}</span>
          </span>
        )}
        {speaks && (
          <button
            type="button"
            class="th-hear"
            lang={language}
            aria-label={name}
            onClick={({ currentTarget }) => {
              currentTarget.focus({ preventScroll: true });
              speak(name);
              setTaps(taps + 1);
            }}
            onBlur={() => setTaps(0)}
          />
        )}
        {taps > 0 && (
          <span class="th-heard" role="status" key={taps}>
            <strong {...word}>{name}</strong> {own?.meaning && <bdi>{own.meaning}</bdi>}
          </span>
        )}
      </>
    );
  };
}
