// A Vite plugin: Nunito, in one file for each script, and its licence.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const MODULE = "virtual:font";
const PACKAGE = "@fontsource/nunito";
/** One weight serves for all. A second would take a first game past 150 kB. */
const WEIGHT = 700;

const read = (file: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`${PACKAGE}/${file}`), "utf8");

function subsets(): string {
  const ranges = Object.entries(JSON.parse(read("unicode.json")) as Record<string, string>);
  const imports = ranges.map(
    ([script], n) =>
      `import url${n} from "${PACKAGE}/files/nunito-${script}-${WEIGHT}-normal.woff2";`,
  );
  const entries = ranges.map(([, range], n) => `{ url: url${n}, unicodeRange: "${range}" }`);
  return `${imports.join("\n")}\nexport const SUBSETS = [${entries.join()}];`;
}

export function font(): Plugin {
  return {
    name: "font",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? subsets() : null),
    generateBundle() {
      this.emitFile({
        type: "asset",
        fileName: "assets/font-licence.txt",
        source: read("LICENSE"),
      });
    },
  };
}
