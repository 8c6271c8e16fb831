// A pseudo-language for the layout tests: English, 40% longer and running right to left.
// `node scripts/pseudo.ts FILE` writes it as one module. No build of the page holds it.

import { parse } from "@messageformat/parser";
import { writeFileSync } from "node:fs";
import { readTemplate, type Tokens } from "./catalogues.ts";
import { languageModule } from "./words.ts";

const GROWTH = 0.4;
const [RIGHT_TO_LEFT_MARK, OVERRIDE, END_OF_OVERRIDE] = ["\u200f", "\u202e", "\u202c"];

/** Each word gains its share, by repeating its last letters. */
function stretched(text: string): string {
  let [gained, seen] = [0, 0];
  return text.replace(/(\p{L}+)(\P{L}*)/gu, (both, word: string, after: string) => {
    seen += both.length;
    const more = Math.ceil(seen * GROWTH) - gained;
    gained += more;
    const longer =
      word +
      word
        .toLowerCase()
        .repeat(more)
        .slice(-more || Infinity);
    return RIGHT_TO_LEFT_MARK + OVERRIDE + longer + END_OF_OVERRIDE + RIGHT_TO_LEFT_MARK + after;
  });
}

const textsOf = (tokens: Tokens): { offset: number; text: string }[] =>
  tokens.flatMap((token) => {
    if (token.type === "content") return token.ctx;
    return "cases" in token ? token.cases.flatMap((one) => textsOf(one.tokens)) : [];
  });

export const pseudo = (message: string): string =>
  textsOf(parse(message)).reduceRight(
    (all, { offset, text }) =>
      all.slice(0, offset) + stretched(text) + all.slice(offset + text.length),
    message,
  );

if (process.argv[1] === import.meta.filename) {
  const { build } = await import("vite");
  const source = languageModule("en", "rtl", readTemplate(), (_, english) => pseudo(english));
  await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      rolldownOptions: { input: "pseudo", preserveEntrySignatures: "strict" },
    },
    plugins: [
      {
        name: "pseudo-language",
        resolveId: (id) => (id === "pseudo" ? id : null),
        load: (id) => (id === "pseudo" ? source : null),
        generateBundle(_, bundle) {
          for (const file of Object.values(bundle))
            if ("code" in file) writeFileSync(process.argv[2] ?? 1, file.code);
        },
      },
    ],
  });
}
