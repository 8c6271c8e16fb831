import { expect, test, vi } from "vitest";
import sample from "../../../../../tests/word_lists/version-1.words.json?raw";
import { loadDictionary } from "./dictionary";
import { documentOf, openFile, type List } from "./file";
import { parseList, textOf, type Row } from "./parse";
import { freeTitle, keptLists, replaceList } from "./shelf";
import { sift } from "./sift";

const dictionary = await loadDictionary();
const parse = (text: string, how = {}) => parseList(text, { ...dictionary, ...how }).rows;
const rowsOf = (...texts: string[]): Row[] => texts.map((text) => ({ text }));

test.each([
  "cat\r\n\r\n ice cream \r\nT-shirt\r\n",
  "cat, ice cream, T-shirt.",
  "cat; ice cream;T-shirt;",
  "cat, ice cream\nT-shirt",
  "cat、ice cream，T-shirt",
  "1. cat\n2) ice cream\n(3) T-shirt",
  "1 cat\n2 ice cream\n3 T-shirt",
  "1. cat 2. ice cream 3. T-shirt",
  "1.\tcat\n2.\tice cream\n3.\tT-shirt",
  "1\tcat\n2\tice cream\n3\tT-shirt",
  "•\tcat\n- ice cream\n* T-shirt",
  "\ufeffWords\ncat\nice cream\nT-shirt",
  "Week 3:\ncat\nice cream\nT-shirt",
  "Week 3: cat, ice cream, T-shirt",
  "cat\tice cream\tT-shirt",
])("%j is three words", (text) =>
  expect(parse(text)).toEqual(rowsOf("cat", "ice cream", "T-shirt")),
);

test.each([
  "French\tGerman\nle chat\tdie Katze\nl’eau\tdas Wasser\n",
  "Nr.\tMot\tBedeutung\n1\tle chat\tdie Katze\n2\tl’eau\tdas Wasser",
  "le chat\tdie Katze\tnote\nl’eau\tdas Wasser",
  "Französisch;Deutsch\nle chat;die Katze\nl’eau;das Wasser",
  'Word,Meaning\n"le chat","die Katze"\nl’eau,das Wasser',
  "1. le chat – die Katze\n2. l’eau = das Wasser",
])("%j is two words with meanings", (text) =>
  expect(parse(text)).toEqual([
    { text: "le chat", meaning: "die Katze" },
    { text: "l’eau", meaning: "das Wasser" },
  ]),
);

test("the teacher has the last word on two columns", () => {
  expect(parse("a, b\nc, d\ne, f", { pairs: false })).toEqual(rowsOf(..."abcdef"));
  expect(parse("a\tb\nc\td", { swapped: true })[0]).toEqual({ text: "b", meaning: "a" });
});

test.each([
  [rowsOf("3 little pigs", "<b>Al</b>", "1.5")],
  [rowsOf("yes, please", 'say "hi"', "no")],
  [rowsOf("yes, please")],
  [rowsOf("-ing", "1. Mai", "etc.")],
  [
    [
      { text: "12", meaning: "douze" },
      { text: "13", meaning: "treize" },
    ],
  ],
  [[{ text: "a: b", meaning: "c; d" }, { text: "e" }]],
])("a kept list comes back as it was: %j", (rows) =>
  expect(
    parse(textOf(rows), { isKept: (cell: string) => rows.some(({ text }) => text === cell) }),
  ).toEqual(rows),
);

test("what a house cannot take is set aside, with the reason", () => {
  const many = Array.from({ length: 36 }, (_, n) => `w${n}`);
  const { words, ...rest } = sift(rowsOf("Straße", "STRAS SE", "\u200b", "x".repeat(31), ...many));
  expect(words).toHaveLength(36);
  expect(rest).toEqual({
    doubled: ["STRAS SE"],
    tooLong: [`${"x".repeat(29)}…`],
    tooMany: ["w35"],
  });
});

test("a word finds its picture through articles, plurals or its meaning", () => {
  const rows = [
    ...rowsOf("un chat", "les éléphants", "le chaton", "chiens", "demain", "pain"),
    { text: "canasson", meaning: "Pferd" },
  ];
  expect(dictionary.languageOf(rows.map(({ text }) => text))).toBe("fr");
  const words = dictionary.illustrate(rows, "fr", new Map([["pain", null]]));
  expect(words.map(({ picture }) => picture)).toEqual([
    "cat",
    "elephant",
    undefined,
    "dog",
    undefined,
    undefined,
    "horse",
  ]);
});

const open = (...parts: BlobPart[]) => openFile(new Blob(parts));

test.each(["", "\ufeff"])(
  "a file of version 1 opens, and is saved the same, after %j",
  async (mark) =>
    expect(documentOf((await open(mark + sample)) as List)).toEqual(JSON.parse(sample)),
);

test("other files are refused with the reason, or read as text", async () => {
  expect(await open(sample.replace('"version": 1', '"version": 2'))).toBe("newer");
  for (const text of ["", "{", "[null]", "\x89PNG\0", sample.replace('"demain"', "7")])
    expect(await open(text)).toBe("not-a-list");
  expect(await open(new Uint8Array([0xe9, 0x74, 0xe9]))).toEqual({ pasted: "été" });
});

test("the browser keeps what a newer page stored, and no list replaces another", () => {
  const newer = { ...JSON.parse(sample), version: 2 };
  let kept = JSON.stringify([newer, JSON.parse(sample)]);
  vi.stubGlobal("localStorage", {
    getItem: () => kept,
    setItem: (_: string, text: string) => (kept = text),
  });
  expect(
    replaceList(undefined, { title: freeTitle("Semaine 3"), language: "en", words: rowsOf("a") }),
  ).toBe(true);
  expect(keptLists().map(({ title }) => title)).toEqual(["Semaine 3 2", "Semaine 3"]);
  expect(JSON.parse(kept)).toContainEqual(newer);
});

test.each([
  "Deutsch\tFranzösisch\ngestern\thier\nmorgen\tdemain",
  "die Katze\tle chat\nder Hund\tle chien",
  "le chat\tdie Katze\nle chien\tder Hund",
])("a chosen language picks its column of %j, unless the teacher does", (text) => {
  expect(parse(text, { language: "fr" })[0]?.text).toMatch(/^(hier|le chat)$/);
  expect(parse(text, { language: "de" })[0]?.text).toMatch(/^(gestern|die Katze)$/);
  expect(text).toContain(`${parse(text, { language: "fr", swapped: false })[0]?.text}\t`);
});

test.each(["Unité 3 – Les animaux", "Lernwörter Woche 12", "Unit 4 Pets", "第3课"])(
  "%j is a title",
  (heading) => {
    const read = parseList(`${heading}\nle chat\nle chien`, dictionary);
    expect(read).toMatchObject({ heading, rows: rowsOf("le chat", "le chien") });
    expect(parse(`${heading}\nMot\tSens\nle chat\tcat`)).toEqual([
      { text: "le chat", meaning: "cat" },
    ]);
  },
);

test.each(["le 14 juillet\nNoël", "MP3\nCD", "bus 1\nbus 2", "der 1. Mai\nOstern"])(
  "%j has no title",
  (text) => expect(parse(text)).toEqual(rowsOf(...text.split("\n"))),
);

test("a run of spaces parts columns, but a stray one does not", () => {
  expect(parse("le chat   die Katze")).toEqual([{ text: "le chat", meaning: "die Katze" }]);
  expect(parse("le  chat\nhier\ndemain")).toEqual(rowsOf("le chat", "hier", "demain"));
  expect(parse("oui,  non")).toEqual(rowsOf("oui", "non"));
});

test.each([
  ["rouge, bleu,\nvert, jaune,\nnoir, blanc", 6],
  ["rouge, bleu;\nvert, jaune;\nnoir, blanc;", 6],
  ["un chat, un chien\nune vache, un cheval\nun lion, un singe", 6],
  ["un chat, Katze\nune vache, Kuh\nun lion, Löwe", 3],
  ["un chat;Katze;\nune vache;Kuh;\nun lion;Löwe;", 3],
])("%j is %i words", (text, count) => expect(parse(text)).toHaveLength(count));

test("with no evidence, no language is guessed", () => {
  const colours = ["rouge", "bleu", "vert", "jaune"];
  expect(dictionary.languageOf(colours, { page: "de" })).toBe("");
  expect(dictionary.languageOf([...colours, "radio"], { page: "de" })).toBe("");
  expect(dictionary.languageOf(colours, { chosen: "fr", page: "de" })).toBe("fr");
  expect(dictionary.languageOf(["radio", "robot"], { page: "en" })).toBe("en");
  expect(dictionary.languageOf(["der Hund", "die Kuh"], { chosen: "fr" })).toBe("de");
});

test("a word gets no picture that only a lenient name or a false friend would give it", () => {
  const pictures = (language: string, rows: Row[]) =>
    dictionary.illustrate(rows, language, new Map()).map(({ picture }) => picture ?? "card");
  expect(pictures("fr", rowsOf("la baguette", "la lampe", "la poule"))).toEqual([
    "card",
    "card",
    "card",
  ]);
  expect(pictures("en", rowsOf("pain", "chat"))).toEqual(["card", "card"]);
  expect(
    pictures("fr", [
      { text: "la baguette", meaning: "der Zauberstab" },
      { text: "la poule", meaning: "das Huhn" },
      { text: "le chat / la chatte", meaning: "der Kater" },
    ]),
  ).toEqual(["magic-wand", "card", "cat"]);
});
