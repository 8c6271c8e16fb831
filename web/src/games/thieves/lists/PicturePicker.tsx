import { useState } from "preact/hooks";
import { language as pageLanguage, words } from "../../../platform/language/words";
import { Sheet } from "../../../ui/Sheet";
import { Drawing } from "../houses/Drawing";
import { ALL_PICTURES } from "../houses/plans";
import { withoutArticle } from "../houses/stock";
import { wordsOf } from "../names/spelling";
import type { Dictionary } from "./dictionary";

interface Props {
  dictionary: Dictionary;
  pictures: Record<string, string>;
  text: string;
  language: string;
  /** With null for a word card. */
  onPick: (picture: string | null) => void;
  onClose: () => void;
}

export function PicturePicker({ dictionary, pictures, text, language, onPick, onClose }: Props) {
  const say = words().thievesSetup;
  const [search, setSearch] = useState("");
  const nameOf = (picture: string, tag = pageLanguage.value) =>
    withoutArticle(dictionary.nameOf(picture, tag));
  const isFound = (picture: string) =>
    [pageLanguage.value, language].some((tag) =>
      wordsOf(nameOf(picture, tag), tag).join("").includes(wordsOf(search, tag).join("")),
    );
  return (
    <Sheet title={text} onClose={onClose}>
      <input
        type="search"
        class="field"
        dir="auto"
        aria-label={say.findPicture}
        placeholder={say.findPicture}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div class="th-catalogue th-preview">
        <button type="button" onClick={() => onPick(null)}>
          <Drawing {...{ text, language }} />
          {say.wordCard}
        </button>
        {ALL_PICTURES.filter(isFound).map((picture) => (
          <button key={picture} type="button" onClick={() => onPick(picture)}>
            <Drawing picture={pictures[picture]} />
            {nameOf(picture)}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
