import { outlined } from "../art/Picture";
import { wordCard } from "./card";

interface Props {
  /** The content of its SVG. Without one, the `text` is shown on a card. */
  picture?: string;
  text?: string;
  language?: string;
}

/** A picture that belongs to no board yet. */
export const Drawing = ({ picture, text = "", language = "en" }: Props) => (
  <svg class="th-picture" viewBox="0 0 32 32" aria-hidden="true">
    {picture ? outlined(picture) : wordCard(text, language)}
  </svg>
);
