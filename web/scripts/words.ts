// Turns the catalogues into modules: one with the messages' types, and one for each language.
//
// The compiler is messageformat's. Lingui's runtime decodes escapes in a finished sentence, so a
// player who is called `\u202e` would turn it round.

import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { faultOf, faultsOf, placeholdersOf, type Catalogue } from "./catalogues.ts";

interface Tree {
  [name: string]: Tree | string;
}

function treeOf(template: Catalogue, leaf: (id: string, english: string) => string): Tree {
  const tree: Tree = {};
  for (const [id, { english }] of template) {
    const path = id.split(".");
    const name = path.pop() ?? id;
    const branch = path.reduce((parent, step) => (parent[step] ??= {}) as Tree, tree);
    branch[name] = leaf(id, english);
  }
  return tree;
}

function typeOf(message: string): string {
  const { shown, choosing } = placeholdersOf(message);
  const types = new Map<string, string>([...shown].map((name) => [name, "string | number"]));
  const fields = [...new Map([...types, ...choosing])].map((field) => field.join(": "));
  return fields.length ? `(values: { ${fields.join("; ")} }) => string` : "string";
}

const written = (tree: Tree | string): string =>
  typeof tree === "string"
    ? tree
    : `{\n${Object.entries(tree)
        .map(([name, part]) => `${JSON.stringify(name)}: ${written(part)};\n`)
        .join("")}}`;

export function languageModule(
  tag: string,
  direction: "ltr" | "rtl",
  template: Catalogue,
  textOf: (id: string, english: string) => string,
): string {
  // A message that was left in English may name a plural form that this language lacks.
  const compiler = new MessageFormat(tag, { strictPluralKeys: false });
  const messages = compileModule(compiler, treeOf(template, textOf));
  return `${messages}\nexport const direction = "${direction}";\n`;
}

/** The text of each module, by its file's name. A message that cannot be used stays English. */
export function wordModules(
  template: Catalogue,
  translations: Map<string, Catalogue>,
): Record<string, string> {
  const modules: Record<string, string> = {};
  const languages: Record<string, { name: string }> = {};
  const tooOld: Record<string, string> = {};
  for (const [tag, catalogue] of [["en", undefined] as const, ...translations]) {
    for (const fault of catalogue ? faultsOf(template, catalogue) : [])
      console.warn(`${tag}: ${fault}`);
    const textOf = (id: string, english = template.get(id)?.english ?? "") =>
      faultOf(english, catalogue?.get(id)) ? english : (catalogue?.get(id)?.text ?? english);
    modules[`languages/${tag}.js`] = languageModule(tag, directionOf(tag), template, textOf);
    languages[tag] = { name: textOf("language.name") };
    tooOld[tag] = textOf("browser.tooOld");
  }
  modules["tooOld.json"] = JSON.stringify(tooOld);
  modules["words.ts"] = [
    "// Generated from web/languages by `make page`. Do not edit.",
    `export interface Words ${written(treeOf(template, (_, english) => typeOf(english)))}`,
    "export const LANGUAGES: Record<string, { name: string }> =",
    `${JSON.stringify(languages)};\n`,
  ].join("\n");
  return modules;
}

const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];
const directionOf = (tag: string) =>
  RIGHT_TO_LEFT.includes(new Intl.Locale(tag).maximize().script ?? "") ? "rtl" : "ltr";
