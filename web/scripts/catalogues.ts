// Reads the catalogues in web/languages, and says what is wrong with them.

import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";
import { po } from "gettext-parser";
import { readdirSync, readFileSync } from "node:fs";

export const FOLDER = new URL("../languages/", import.meta.url);
const WHO = ["you", "thief", "other"];
export const TEMPLATE = "messages.pot";

/** By id, such as `fish.verdict.point`. */
export type Catalogue = Map<string, { english: string; text: string }>;

/** An entry that is empty, or that a translator's tool has marked as fuzzy, has the text "". */
export function readCatalogue(file: Buffer | string): Catalogue {
  const entries = Object.values(po.parse(file).translations).flatMap((one) => Object.values(one));
  return new Map(
    entries.flatMap(({ msgctxt, msgid, msgstr, comments }) => {
      const text = comments?.flag?.includes("fuzzy") ? "" : (msgstr[0] ?? "");
      return msgctxt ? [[msgctxt, { english: msgid, text }]] : [];
    }),
  );
}

export const readTemplate = (): Catalogue => readCatalogue(readFileSync(new URL(TEMPLATE, FOLDER)));

/** By language tag. Translators' tools name a file `pt_BR.po`. */
export function readTranslations(): Map<string, Catalogue> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".po"));
  return new Map(
    files.map((file) => [
      new Intl.Locale(file.replace(".po", "").replaceAll("_", "-")).baseName,
      readCatalogue(readFileSync(new URL(file, FOLDER))),
    ]),
  );
}

export interface Placeholders {
  /** Those whose value appears in the text. */
  shown: Set<string>;
  /** Those that choose between wordings, with the type of their value. */
  choosing: Map<string, "number" | "string">;
}

export function placeholdersOf(message: string): Placeholders {
  const found: Placeholders = { shown: new Set(), choosing: new Map() };
  const visit = (tokens: Tokens, counted?: string): void => {
    for (const token of tokens) {
      if (token.type === "argument" || token.type === "function") found.shown.add(token.arg);
      else if (token.type === "octothorpe") found.shown.add(counted ?? "#");
      else if (token.type !== "content") {
        const counts = token.type !== "select";
        found.choosing.set(token.arg, counts ? "number" : "string");
        const odd = token.arg === "who" && token.cases.find(({ key }) => !WHO.includes(key));
        if (odd) throw new Error(`\`who\` is ${WHO.join(", ")}, and never ${odd.key}`);
        for (const one of token.cases) visit(one.tokens, counts ? token.arg : counted);
      }
    }
  };
  visit(parse(message));
  return found;
}
type Cases = Extract<ReturnType<typeof parse>[number], { cases: unknown }>["cases"][0]["tokens"];
export type Tokens = ReturnType<typeof parse> | Cases;

/** Why a message's translation cannot be used, if it cannot. */
export function faultOf(english: string, entry: ReturnType<Catalogue["get"]>): string | undefined {
  if (!entry?.text) return "is missing";
  if (entry.english !== english) return "is stale: its English has changed";
  const listed = (names: Iterable<string>) => `{${[...names].sort().join(", ")}}`;
  try {
    new MessageFormat("en", { strictPluralKeys: false }).compile(entry.text);
    const [wanted, found] = [placeholdersOf(english), placeholdersOf(entry.text)];
    if (listed(found.shown) !== listed(wanted.shown))
      return `has the placeholders ${listed(found.shown)}, not ${listed(wanted.shown)}`;
    const unknown = [...found.choosing.keys()].filter(
      (name) => !wanted.shown.has(name) && !wanted.choosing.has(name),
    );
    return unknown.length ? `chooses by ${listed(unknown)}, which it is not given` : undefined;
  } catch (error) {
    return `is no ICU message: ${(error as Error).message.split("\n")[0]}`;
  }
}

export function faultsOf(template: Catalogue, translation: Catalogue): string[] {
  const faults = [...template].map(([id, { english }]) => [
    id,
    faultOf(english, translation.get(id)),
  ]);
  const dropped = [...translation.keys()].filter((id) => !template.has(id));
  return [
    ...faults.flatMap(([id, fault]) => (fault ? `${id} ${fault}` : [])),
    ...dropped.map((id) => `${id} is stale: it is not in ${TEMPLATE}`),
  ];
}
