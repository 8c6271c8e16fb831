// Builds a `Look` from a room's settings, and fetches what it needs.

import type { House } from "../../../generated/thieves";
import { bestOf } from "../../../platform/language/tags";
import { quote, speak } from "../../../platform/senses/speech";
import { outlined } from "../art/Picture";
import { ROOMS } from "../art/rooms";
import { PLACES, type Place } from "../art/spots";
import { LISTED_LANGUAGES } from "../names/vocabulary";
import type { Thing } from "../pieces";
import { wordCard } from "./card";
import { byThing, contentsOf, SLOTS } from "./contents";
import { directionOf, labelOf } from "./Label";
import type { Look } from "./look";
import { namingOf } from "./naming";
import { placeOf } from "./places";
import { knownHouse } from "./plans";
import { loadPictures, loadWords } from "./stock";

const backdrops = import.meta.glob<Look["rooms"]>("./rooms/*.tsx", { import: "default" });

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

  const naming = namingOf(house, contents, words, language);

  function place(thing: Thing, slot: number): Place {
    if (id !== "home") return placeOf(slot, contents[thing].picture);
    return contents[thing].picture === thing ? PLACES[thing] : [PLACES[thing][0], PLACES[thing][1]];
  }

  return {
    language,
    rooms,
    board: (board) => quote(naming.board(board), language),
    places: byThing(place),
    name: (thing) => quote(naming.name(thing), language),
    draw(thing) {
      const { picture } = contents[thing];
      return picture ? outlined(pictures[picture]) : wordCard(naming.name(thing), language);
    },
    understand: naming.understand,
    lesson:
      taught || hasOwn || house.captions
        ? {
            direction: directionOf(language),
            say: speak,
            Label: labelOf(contents, language, Boolean(house.captions)),
          }
        : undefined,
  };
}
