import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_NAME_LETTERS, OBJECTS, type House } from "../../../generated/thieves";
import { stanceOf } from "../art/spots";
import { spread } from "../lists/spread";
import { understand, usualNames } from "../names/understand";
import { LISTED_LANGUAGES, loadEveryWordList, wordListOf } from "../names/vocabulary";
import { atHome, FLOOR_PLAN, homeOf } from "../pieces";
import { contentsOf, SLOTS } from "./contents";
import { captionFit } from "./measure";
import { namingOf } from "./naming";
import { placeOf } from "./places";
import { ALL_PICTURES, HOUSE_IDS, picturesOf } from "./plans";
import { loadWords, namesIn, withArticle, withoutArticle, type HouseWords } from "./stock";

await loadEveryWordList();

const files = import.meta.glob<HouseWords>("../../../../languages/houses/*.json", {
  import: "default",
  eager: true,
});

async function named(house: House, language: string) {
  const words = await loadWords(language);
  return namingOf(house, contentsOf(house, words, language), words, language);
}

test.each(HOUSE_IDS)("the %s has 36 pictures, each in a ninth of its room", (house) => {
  expect(new Set(picturesOf(house)).size).toBe(OBJECTS.length);
  const places = Object.fromEntries(
    SLOTS.map((thing, slot) => [thing, placeOf(slot, picturesOf(house)[slot])]),
  );
  SLOTS.forEach((thing, slot) => {
    const { row, column } = stanceOf(atHome(thing), places as never);
    expect(FLOOR_PLAN.indexOf(homeOf(thing)) * 9 + row * 3 + column).toBe(slot);
  });
});

describe.each(LISTED_LANGUAGES)("the houses in %s", (language) => {
  const file = files[`../../../../languages/houses/${language}.json`];

  test("name every room and thing, briefly, with brackets only round a first article", () => {
    expect(file?.headings).toBeTruthy();
    expect(Object.keys(file?.things ?? {}).sort()).toEqual([...ALL_PICTURES].sort());
    for (const house of HOUSE_IDS) expect(new Set(namesIn(file?.rooms[house])).size, house).toBe(4);
    const rooms = Object.values(file?.rooms ?? {}).flatMap((all) => namesIn(all));
    for (const entry of [...Object.values(file?.things ?? {}), ...rooms]) {
      expect(entry).toMatch(/^(\([^(), ]+\))?[^()、，،]+$/);
      expect([...withArticle(namesIn(entry)[0])].length, entry).toBeLessThanOrEqual(
        MAX_NAME_LETTERS,
      );
    }
  });

  test("call the home's objects what the home does", () => {
    for (const thing of OBJECTS)
      expect(withoutArticle(namesIn(file?.things[thing])[0])).toBe(usualNames(thing, language)[0]);
  });

  test.each(HOUSE_IDS)(
    "give each name in the %s to one thing, with its article or not",
    async (id) => {
      const naming = await named({ id, language }, language);
      const misread = SLOTS.flatMap((thing, slot) =>
        namesIn(file?.things[picturesOf(id)[slot] ?? ""])
          .flatMap((name) => [withArticle(name), withoutArticle(name)])
          .filter((text) => naming.understand(text, {}) !== thing),
      );
      expect(misread).toEqual([]);
    },
  );
});

test("only a lesson gives a word its article, and another house does not know the home's", async () => {
  const [lesson, plain] = [
    await named({ id: "farm", language: "fr" }, "fr"),
    await named({ id: "farm" }, "fr"),
  ];
  expect([lesson.name("socks"), lesson.board("bedroom")]).toEqual(["l’âne", "l’étable"]);
  expect([plain.name("socks"), plain.board("bedroom")]).toEqual(["âne", "Étable"]);
  expect(
    ["lane", "un ane gris", "chaussettes", "donkey"].map((text) => lesson.understand(text, {})),
  ).toEqual(["socks", "socks", null, null]);
});

test("own words that differ only in an accent or an article are told apart", async () => {
  const words = {
    key: { text: "ou" },
    ball: { text: "où" },
    kite: { text: "le livre" },
    pan: { text: "la livre" },
  };
  const naming = await named({ language: "fr", words }, "fr");
  const typed = ["Où", "ou", "le livre", "La livre", "livre", "clé"];
  expect(typed.map((text) => naming.understand(text, {}))).toEqual([
    "ball",
    "key",
    "kite",
    "pan",
    null,
    null,
  ]);
});

test("Chinese needs no spaces, and Arabic no vowel marks or article", () => {
  const none = Object.fromEntries(OBJECTS.map((thing) => [thing, ""]));
  const names = {
    ...none,
    teddy: "猫",
    doll: "小狗",
    ball: "马",
    kite: "斑马",
    key: "أَرْنَبَة",
  } as never;
  const typed = ["这是一只小猫", "小猫", "一匹斑马", "猫和马", "鸟"];
  expect(typed.map((text) => understand(text, "zh-Hans", {}, names))).toEqual([
    "teddy",
    "teddy",
    "kite",
    null,
    null,
  ]);
  const arabic = wordListOf("ar");
  const { joined } = arabic;
  arabic.joined = "ال";
  onTestFinished(() => void (arabic.joined = joined));
  for (const text of ["ارنبه", "الأرنبة"]) expect(understand(text, "ar", {}, names)).toBe("key");
});

test.each(HOUSE_IDS)(
  "a short list is spread over the %s, which doubles nothing of it",
  async (id) => {
    const pictured = picturesOf(id)
      .slice(0, 7)
      .map((picture, n) => ({ text: `word ${n}`, picture }));
    const list = [
      ...pictured,
      { text: "the bikes" },
      { text: "Frog" },
      { text: "apple", picture: "sun" },
    ];
    const house = { id, language: "en", words: spread(list, id) };
    const contents = contentsOf(house, await loadWords("en"), "en");
    const counts = FLOOR_PLAN.map(
      (board) => SLOTS.filter((thing) => homeOf(thing) === board && contents[thing].own).length,
    );
    expect(counts.sort()).toEqual([2, 2, 3, 3]);
    const pictures = SLOTS.flatMap((thing) => contents[thing].picture ?? []);
    expect(new Set(pictures).size).toBe(34);
    for (const double of ["bicycle", "frog", "apple", "green-apple"])
      expect(pictures).not.toContain(double);
  },
);

test("either form of an entry is understood, and the house doubles neither", async () => {
  const words = {
    key: { text: "un ami / une amie" },
    ball: { text: "le chat/la chatte" },
    kite: { text: "le/la dentiste" },
    pan: { text: "un(e) voisin(e)" },
  };
  const naming = await named({ id: "farm", language: "fr", words }, "fr");
  const read = (...typed: string[]) => typed.map((text) => naming.understand(text, {}));
  expect(read("un ami", "amie", "un ami / une amie")).toEqual(["key", "key", "key"]);
  expect(read("chat", "le dentiste", "le")).toEqual(["ball", "kite", null]);
  expect(read("un voisin", "la voisine")).toEqual(["pan", "pan"]);
});

test("a word of any house is no slip for another", async () => {
  const words = { key: { text: "la gomme" } };
  const naming = await named({ id: "school", language: "fr", words }, "fr");
  const typed = ["la pomme", "les pommes", "la gome", "la gommme"];
  expect(typed.map((text) => naming.understand(text, {}))).toEqual([null, null, "key", "key"]);
});

test("a caption narrows, and then takes two lines, before it shrinks", () => {
  expect(captionFit("le lit")).toEqual({ size: 1.2, squeeze: 1, tall: false, cut: false });
  expect(captionFit("la carotte").squeeze).toBeLessThan(1);
  expect(captionFit("der Rucksack")).toMatchObject({ size: 1, tall: true });
  expect(captionFit("der Schmetterling").size).toBeLessThan(1);
});
