import { describe, expect, test } from "vitest";
import { OBJECTS } from "../../../generated/thieves";
import { LANGUAGES } from "../../../generated/words";
import { loadEveryWordList, wordListOf } from "./vocabulary";
import { isBlank, tidyName } from "./spelling";
import { objectionTo, understand, usualNames } from "./understand";

await loadEveryWordList();

const languages = Object.keys(LANGUAGES);

test("every language has its word list", () => {
  expect(languages.filter((tag) => wordListOf(tag).others === wordListOf("en").others)).toEqual([
    "en",
  ]);
});

/** Each row is a language, an object, and ways to type it. */
const accepts = (rows: [string, string | null, ...string[]][]) =>
  test.each(
    rows.flatMap(([language, thing, ...texts]) =>
      texts.map((text) => [language, text, thing] as const),
    ),
  )("%s: %j is %s", (language, text, thing) => expect(understand(text, language, {})).toBe(thing));

describe.each(languages)("the vocabulary of %s", (language) => {
  const entries = OBJECTS.flatMap((thing) =>
    usualNames(thing, language).map((name) => ({ name, thing })),
  );

  test("gives every name to its own object alone, also as dictation writes it", () => {
    for (const { name, thing } of entries) {
      expect([name, understand(name, language, {})]).toEqual([name, thing]);
      expect([name, understand(` ${name.toUpperCase()}.`, language, {})]).toEqual([name, thing]);
    }
  });

  test("never takes a shown name with a letter missing for another object", () => {
    const known = entries.map(({ name }) => name.toLowerCase());
    for (const thing of OBJECTS) {
      const name = usualNames(thing, language)[0].toLowerCase();
      for (let at = 0; at < name.length; at++) {
        const typed = name.slice(0, at) + name.slice(at + 1);
        if (!known.includes(typed))
          expect([thing, null], typed).toContain(understand(typed, language, {}));
      }
    }
  });
});

describe("case, accents, spaces and dictation's full stop", () =>
  accepts([
    ["fr", "bicycle", "velo", "Vélo ", "le vélo", "VÉLO", "Ve\u0301lo", "Vélo."],
    ["fr", "kite", "cerf volant", "cerfvolant"],
    ["fr", "pan", "poele", "oeuf"],
    ["en", "shirt", "t shirt", "tshirt", "T‑Shirt!"],
    ["de", "spoon", "löffel", "loffel", "Loeffel"],
    ["de", "ball", "Fussball"],
    ["es", "doll", "muneca", "¡Muñeca!"],
  ]));

describe("articles", () =>
  accepts([
    ["en", "apple", "an apple", "The apple.", "It's the apple"],
    ["fr", "ladder", "l'échelle", "l’echelle", "C'est une échelle."],
    ["fr", "salt", "du sel"],
    ["fr", "teapot", "le thé"],
    ["de", "key", "der Schlüssel", "einen Schluessel"],
    ["es", "glasses", "las gafas", "unos lentes"],
    ["ja", "salt", "お塩", "しおです。"],
    ["ja", "doll", "お人形さん"],
  ]));

describe("plurals", () =>
  accepts([
    ["en", "teddy", "teddies", "teddy bears"],
    ["en", "glasses", "glasses"],
    ["en", "milk", "glass", "glasses of milk"],
    ["fr", "painting", "les tableaux"],
    ["fr", "kite", "des cerfs-volants"],
    ["de", "book", "Bücher", "Buecher"],
    ["de", "apple", "Äpfel"],
    ["de", "bicycle", "die Fahrräder"],
    ["es", "clock", "los relojes"],
    ["es", "pan", "sartenes"],
    ["es", "bread", "panes"],
  ]));

describe("kana, kanji and width", () =>
  accepts([
    ["ja", "bicycle", "自転車", "じてんしゃ", "ジテンシャ", "ｼﾞﾃﾝｼｬ", "\u3000自転車。"],
    ["ja", "guitar", "ぎたー", "ｷﾞﾀｰ", "ギタ-"],
    ["ja", "shirt", "Ｔシャツ"],
    ["en", "key", "ｋｅｙ"],
  ]));

describe("Arabic", () =>
  accepts([
    ["ar", "apple", "التفاحة", "تفاحه", "تُفَّاحَة", "هذه تفاحة", "التفاحة الحمراء", "تفاحات"],
    ["ar", "teapot", "ابريق", "إبريق الشاي"],
    ["ar", "spoon", "ملعقة الشاي"],
    ["ar", "mirror", "المراه"],
    ["ar", "kite", "الطائرة الورقية"],
    ["ar", null, "الدراجة النارية", "دب قطبي", "تفاحة أو جزرة", "سيارة"],
  ]));

describe("Chinese", () =>
  accepts([
    ["zh-Hans", "apple", "一个红苹果", "苹果不见了。"],
    ["zh-Hans", "bread", "一片面包"],
    ["zh-Hans", "backpack", "我的小书包"],
    ["zh-Hans", "bucket", "蓝色的水桶"],
    ["zh-Hans", "milk", "一杯牛奶"],
    ["zh-Hans", "shirt", "t恤", "Ｔ恤"],
    ["zh-Hans", null, "熊猫", "气球", "滑板车", "电脑", "苹果和面包"],
  ]));

describe("a small typo", () =>
  accepts([
    ["en", "bicycle", "bycicle", "bicylce", "bicyle", "the bicycels"],
    ["en", "apple", "aple", "appel", "applr"],
    ["en", "guitar", "gitar", "guiter"],
    ["en", "kite", "kiet", "kitr"],
    ["fr", "carrot", "carrote"],
    ["fr", "bicycle", "vélp"],
    ["de", "bicycle", "Farrad", "Fahrad"],
    ["es", "carrot", "zanaoria", "sanahoria"],
    ["ja", "bicycle", "じてんしや", "してんしゃ"],
  ]));

describe("what a child calls the picture", () =>
  accepts([
    ["en", "milk", "water", "cup"],
    ["en", "plant", "tree", "seedling"],
    ["en", "boot", "wellies", "trainer"],
    ["fr", "spoon", "cuillère à café", "cuillère à thé"],
    ["fr", "glasses", "lunettes de soleil"],
    ["fr", "painting", "cadre photo", "dessin"],
    ["fr", "clock", "réveil-matin", "montre"],
    ["fr", "bread", "baguette"],
    ["de", "clock", "Armbanduhr"],
    ["de", "teddy", "Stofftier", "Bärchen"],
    ["es", "glasses", "gafas de sol"],
    ["es", "kite", "chiringa"],
    ["ja", "boot", "長ぐつ"],
    ["ja", "clock", "目覚まし時計", "めざましどけい"],
    ["ja", "painting", "写真"],
    ["ja", "pan", "たまご", "卵"],
    ["ja", "backpack", "バッグ"],
  ]));

describe("a name with words added", () => {
  accepts([
    ["en", "bicycle", "the little pink bike", "my red bycicle", "bike is gone"],
    ["en", "teapot", "red tea pot"],
    ["en", "glasses", "blue glasses"],
    ["en", "mirror", "gold looking glass"],
    ["en", "spoon", "tea spon"],
    ["fr", "shirt", "la chemise verte"],
    ["fr", "plant", "un joli pot de fleurs"],
    ["de", "apple", "so ein roter Apfel"],
    ["de", "ladder", "Holzleiter", "die alten Holzleitern"],
    ["es", "socks", "los calcetines azules"],
    ["ja", "key", "きいろい かぎ", "金の鍵", "かぎが ない"],
    ["ja", "pan", "むらさきのフライパン"],
  ]);

  const added: Record<string, string[]> = {
    en: ["red _", "the big old _", "_ please"],
    fr: ["_ verte", "le petit _ bleu"],
    de: ["rote _", "ein kleiner _"],
    es: ["_ roja", "el gran _ azul"],
    ja: ["あかい_", "おおきな_です", "みどりの _"],
    nl: ["rode _", "de kleine _"],
    it: ["_ blu", "il mio _ grande"],
    "pt-BR": ["_ azul", "o meu _ grande"],
    pl: ["mały _", "ten duży _"],
    uk: ["великий _", "це мій _"],
    ar: ["_ كبير"],
    "zh-Hans": ["红色的_"],
  };
  test.each(Object.keys(added))("is its own object, for every name of %s", (language) => {
    for (const thing of OBJECTS)
      for (const name of usualNames(thing, language))
        for (const text of (added[language] ?? []).map((around) => around.replace("_", name)))
          expect([text, understand(text, language, {})]).toEqual([text, thing]);
  });

  test("may be an agreed one, even if another object's name is part of that", () => {
    expect(understand("old Captain Carrot", "en", { teddy: "Captain Carrot" })).toBe("teddy");
  });

  describe("is not understood if it names two objects, or something else", () =>
    accepts([
      ["en", null, "red apple and bread", "key or kite", "teddy train", "ice skate"],
      ["fr", null, "pomme de terre", "des pommes de terre", "une grosse pomme de pin", "clé vélo"],
      ["de", null, "ein", "Handschuh", "Motorrad", "Apfelbrot", "Taschenlampe"],
      ["es", null, "barco de vela", "pan y queso"],
      ["ja", null, "いえ", "にほん", "日本", "つくえ", "ケーキ", "りんごとにんじん"],
    ]));
});

describe("another word, or one that could be either of two objects, is not understood", () =>
  accepts([
    ["en", null, "", " . ", "the", "boat", "bell", "plane", "block", "rain", "car", "sofa"],
    ["en", null, "apple bread", "constructor", "<b>", "a ".repeat(40)],
    ["en", null, "pant", "plan"],
    ["fr", null, "lit", "chat", "bain", "table", "voiture rouge"],
    ["de", null, "Bett", "Tasse", "Hund", "Wald"],
    ["es", null, "sol", "cama", "mesa", "gato"],
    ["ja", null, "かき", "てんしゃ", "ねこ", "お", "です"],
  ]));

test("one word means different things to players of different languages", () => {
  expect([understand("pan", "en", {}), understand("pan", "es", {})]).toEqual(["pan", "bread"]);
});

describe("agreed names", () => {
  const agreed = { teddy: "Monsieur Câlin", train: "The Rocket", doll: "ليلى", ball: "⚽" };

  test.each(languages)("are understood as loosely as any other, in %s", (language) => {
    const typed = ["monsieur calin", "Monsieur Calni.", "rocket", "the rocket", "ليلى", "⚽\ufe0f"];
    const things = typed.map((text) => understand(text, language, agreed));
    expect(things).toEqual(["teddy", "teddy", "train", "train", "doll", "ball"]);
  });

  test("take articles and plurals, and leave the usual names in force", () => {
    expect(understand("les rockets", "fr", agreed)).toBe("train");
    expect(understand("nounours", "fr", agreed)).toBe("teddy");
  });

  test("that came ambiguous from outside the page are asked again", () => {
    expect(understand("Bob", "en", { teddy: "Bob", doll: "bob" })).toBeNull();
  });

  test.each([
    ["Bike", "bicycle"],
    ["the apples", "apple"],
    ["Schlüssel", "key"],
    ["ボール", "ball"],
    ["monsieur calin", "teddy"],
    ["Rockets", "train"],
  ])("may not be %j, which means the %s", (name, by) => {
    expect(objectionTo(name, "kite", agreed)).toEqual({ why: "taken", by });
  });

  test("may not be the singular of another", () => {
    expect(objectionTo("Stinker", "boot", { socks: "Stinkers" })).toEqual({
      why: "taken",
      by: "socks",
    });
  });

  test("need a letter, and must fit", () => {
    expect(objectionTo("?! \u200b", "kite", {})).toEqual({ why: "no-letters" });
    expect(objectionTo("x".repeat(31), "kite", {})).toEqual({ why: "too-long" });
    expect(objectionTo("🪁".repeat(30), "kite", {})).toBeNull();
  });

  test("lose what a room would refuse", () => {
    expect(tidyName(" \u202eMr\0 \u0007\tCuddles\ud800 ")).toBe("Mr Cuddles");
    expect(tidyName("👩‍👩‍👧")).toBe("👩‍👩‍👧");
  });

  test("that were stored blank count for nothing", () => {
    expect([" ", "\0", "\u200b\u3164", "?", "く"].filter(isBlank)).toHaveLength(3);
    expect(understand("red kite", "en", { kite: " ", doll: "\0" })).toBe("kite");
  });

  test("may be a synonym of the same object, or the name that it has", () => {
    expect(objectionTo("bike", "bicycle", agreed)).toBeNull();
    expect(objectionTo("The Rocket", "train", agreed)).toBeNull();
  });
});
