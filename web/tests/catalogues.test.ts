import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { faultsOf, readCatalogue, readTemplate, readTranslations } from "../scripts/catalogues";
import { wordModules } from "../scripts/words";

const template = readTemplate();

test.each([...readTranslations()])("%s has every message, and none is stale", (_, catalogue) => {
  expect(faultsOf(template, catalogue)).toEqual([]);
});

test("no French line can begin with its punctuation", () => {
  const texts = [...(readTranslations().get("fr")?.values() ?? [])].map(({ text }) => text);
  expect(texts.length).toBe(template.size);
  expect(texts.filter((text) => / [!?:;»]/.test(text))).toEqual([]);
});

test("the code names every message, or its group", () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.tsx?$/.test(file) && !/generated.words|\.test\./.test(file),
  );
  const source = files.map((file) => readFileSync(`src/${file}`, "utf8")).join("\n");
  const names = new Set(source.split(/[^\w-]+/));
  const unused = [...template.keys()].filter((id) => !names.has(id.split(".")[1] ?? ""));
  expect(unused).toEqual(["browser.tooOld"]); // The build writes that one into index.html.
});

describe("a translation", () => {
  const ENGLISH =
    "{who, select, you {You have} other {{name} has}} {count, plural, other {# fish}}";
  const entry = (english: string, text: string, flag = "") =>
    readCatalogue(`${flag}\nmsgctxt "a.b"\nmsgid "${english}"\nmsgstr "${text}"\n`);
  const faults = (...parts: Parameters<typeof entry>) =>
    faultsOf(entry(ENGLISH, ""), entry(...parts));

  test("may choose by more or fewer of its values than English does", () => {
    expect(faults(ENGLISH, "{name}: {count}")).toEqual([]);
    expect(faults(ENGLISH, "{name}: {count, plural, one {#} few {#} other {#}}")).toEqual([]);
  });

  test.each([
    [[ENGLISH, ""], /is missing/],
    [[ENGLISH, "{name}: {count}", "#, fuzzy"], /is missing/],
    [["{name} had {count}", "{name}: {count}"], /is stale/],
    [[ENGLISH, "{nom}: {count}"], /placeholders {count, nom}, not {count, name}/],
    [[ENGLISH, "{name}"], /placeholders/],
    [[ENGLISH, "{name} {count} {sex, select, other {}}"], /chooses by {sex}/],
    [[ENGLISH, "{name} {count, plural, one {#}}"], /other/],
    [[ENGLISH, "{who, select, toi {Tu} other {{name}}} {count}"], /never toi/],
    [[ENGLISH, "{name} {count, nombre}"], /no ICU message/],
    [[ENGLISH, "{name: {count}"], /no ICU message/],
  ] as const)("%j is refused", (parts, cause) => {
    expect(faults(parts[0], parts[1], parts[2])).toEqual([expect.stringMatching(cause)]);
  });

  test("of a message that is gone is stale", () => {
    expect(faultsOf(new Map(), entry("Hi", "Oi"))).toEqual([expect.stringMatching(/stale/)]);
  });

  test("that has only begun still builds, with English for the rest", () => {
    vi.spyOn(console, "warn").mockReturnValue();
    const begun = readCatalogue('msgctxt "language.name"\nmsgid "English"\nmsgstr "Arabi"\n');
    const modules = wordModules(template, new Map([["ar-EG", begun]]));
    expect(modules["words.ts"]).toContain('"ar-EG":{"name":"Arabi"}');
    expect(modules["languages/ar-EG.js"]).toContain('direction = "rtl"');
    expect(modules["languages/ar-EG.js"]).toContain("Stop, Thief");
  });
});
