// Builds a `Look` from a room's settings, and fetches what it needs.

import type { House } from "../../../generated/thieves";
import { bestOf } from "../../../platform/language/tags";
import { quote, speak } from "../../../platform/senses/speech";
import { outlined } from "../art/Picture";
import { ROOMS } from "../art/rooms";
import { PLACES, type Place } from "../art/spots";
import { tidyName } from "../names/spelling";
import { understand } from "../names/understand";
import { LISTED_LANGUAGES, wordListOf } from "../names/vocabulary";
import { FLOOR_PLAN, type AgreedNames, type Board, type Thing } from "../pieces";
import { wordCard } from "./card";
import { contentsOf, SLOTS } from "./contents";
import { directionOf, labelOf } from "./Label";
import type { Look } from "./look";
import { placeOf } from "./places";
import { knownHouse } from "./plans";
import { loadPictures, loadWords, namesIn, withArticle, withoutArticle } from "./stock";

const backdrops = import.meta.glob<Look["rooms"]>("./rooms/*.tsx", { import: "default" });

const byThing = <Value>(value: (thing: Thing, slot: number) => Value) =>
  Object.fromEntries(SLOTS.map((thing, slot) => [thing, value(thing, slot)])) as Record<
    Thing,
    Value
  >;

const asTyped = (text: string) => tidyName(text).normalize("NFKC").toLowerCase().replace(/’/g, "'");

export async function furnish(house: House, pageLanguage: string): Promise<Look> {
  const id = knownHouse(house.id);
  const taught = house.language ? bestOf(LISTED_LANGUAGES, [house.language]) : undefined;
  const language = taught ?? pageLanguage;
  const hasOwn = Object.keys(house.words ?? {}).length > 0;
  // Pages of different languages must agree on what doubles a word.
  const common = hasOwn ? (taught ?? "en") : language;
  const [words, commonWords, rooms] = await Promise.all([
    loadWords(language),
    loadWords(common),
    backdrops[`./rooms/${id}.tsx`]?.() ?? ROOMS,
  ]);
  const contents = contentsOf(house, commonWords, common);
  const pictures = await loadPictures(
    SLOTS.flatMap((thing) => contents[thing].picture ?? []),
    id,
  );

  const shown = taught ? withArticle : withoutArticle;
  const namesOf = (thing: Thing) => namesIn(words.things[contents[thing].picture ?? ""]);
  const own = byThing((thing) => tidyName(contents[thing].own?.text ?? ""));
  const isUnmoved = (thing: Thing) => id === "home" && contents[thing].picture === thing;
  const typed = byThing((thing) => {
    if (own[thing]) return "";
    const names = namesOf(thing);
    const generous = isUnmoved(thing) && !hasOwn ? [wordListOf(language).objects[thing]] : [];
    return [withArticle(names[0]), ...names.map(withoutArticle), ...generous].join(", ");
  });

  function place(thing: Thing, slot: number): Place {
    if (id !== "home") return placeOf(slot, contents[thing].picture);
    return isUnmoved(thing) ? PLACES[thing] : [PLACES[thing][0], PLACES[thing][1]];
  }

  function board(board: Board): string {
    const name = shown(namesIn(words.rooms[id])[FLOOR_PLAN.indexOf(board)]);
    return quote(taught ? name : name.replace(/^./u, (first) => first.toUpperCase()), language);
  }

  return {
    id,
    language,
    rooms,
    board,
    captions: Boolean(house.captions),
    places: byThing(place),
    name: (thing) => quote(own[thing] || shown(namesOf(thing)[0]), language),
    draw(thing) {
      const { picture } = contents[thing];
      return picture ? outlined(pictures[picture]) : wordCard(own[thing], language);
    },
    // A lesson may have words that differ only in an accent or an article.
    understand: (text: string, agreed: AgreedNames) =>
      SLOTS.find((thing) => own[thing] && asTyped(own[thing]) === asTyped(text)) ??
      understand(text, language, hasOwn ? own : agreed, typed),
    lesson:
      taught || hasOwn || house.captions
        ? {
            direction: directionOf(language),
            say: (name) => speak(name),
            Label: labelOf(contents, language, Boolean(house.captions)),
          }
        : undefined,
  };
}
