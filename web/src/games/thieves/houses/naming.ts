// What a house's things and rooms are called in one language, and how they may be typed.

import type { House } from "../../../generated/thieves";
import { phrasesOf, tidyName } from "../names/spelling";
import { understand } from "../names/understand";
import { wordListOf } from "../names/vocabulary";
import { FLOOR_PLAN, type AgreedNames, type Board, type Thing } from "../pieces";
import { byThing, SLOTS, spellingsOf, variantsOf, type Content } from "./contents";
import { knownHouse } from "./plans";
import { namesIn, withArticle, withoutArticle, type HouseWords } from "./stock";

const asTyped = (text: string) => tidyName(text).normalize("NFKC").toLowerCase().replace(/’/g, "'");

export function namingOf(
  house: House,
  contents: Record<Thing, Content>,
  words: HouseWords,
  language: string,
) {
  const id = knownHouse(house.id);
  const shown = house.language ? withArticle : withoutArticle;
  const namesOf = (thing: Thing) => namesIn(words.things[contents[thing].picture ?? ""]);
  const own = byThing((thing) => tidyName(contents[thing].own?.text ?? ""));
  const hasOwn = SLOTS.some((thing) => own[thing]);
  const typed = byThing((thing) => {
    if (own[thing])
      return variantsOf(own[thing], language)
        .filter((variant) => variant !== own[thing])
        .flatMap((variant) => phrasesOf(variant, language).map((phrase) => phrase.join(" ")))
        .join(", ");
    const names = namesOf(thing);
    // The home's many names, such as "egg" for the pan, would clash in any other company.
    const more = id === "home" && !hasOwn ? [wordListOf(language).objects[thing]] : [];
    return [withArticle(names[0]), ...names.map(withoutArticle), ...more].join(", ");
  });
  const known = new Set(
    Object.values(words.things).flatMap((entry) => spellingsOf(entry, language)),
  );
  return {
    name: (thing: Thing) => own[thing] || shown(namesOf(thing)[0]),
    board(board: Board) {
      const name = shown(namesIn(words.rooms[id])[FLOOR_PLAN.indexOf(board)]);
      return house.language ? name : name.replace(/^./u, (first) => first.toUpperCase());
    },
    // A lesson may have words that differ only in an accent or an article.
    understand: (text: string, agreed: AgreedNames) =>
      SLOTS.find((thing) => own[thing] && asTyped(own[thing]) === asTyped(text)) ??
      understand(text, language, hasOwn ? own : agreed, typed, known),
  };
}
