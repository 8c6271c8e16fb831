// A Vite plugin: the pictures of Stop, Thief's objects, picked out of Fluent Emoji at build time.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { SIGNS } from "../src/games/thieves/houses/plans.ts";
import { OBJECTS } from "../src/generated/thieves.ts";

const MODULE = "virtual:thieves-pictures";
const SIGNS_MODULE = "virtual:thieves-signs";
const NOTICE_FILE = "assets/pictures-licence.txt";

/** Where the emoji has another name than our object. */
const EMOJI: Partial<Record<string, string>> = {
  apple: "red-apple",
  cheese: "cheese-wedge",
  milk: "glass-of-milk",
  pan: "cooking",
  clock: "mantelpiece-clock",
  painting: "framed-picture",
  plant: "potted-plant",
  book: "open-book",
  doll: "nesting-dolls",
  shirt: "t-shirt",
  teddy: "teddy-bear",
  train: "locomotive",
  ball: "soccer-ball",
  boot: "hiking-boot",
  // The usual cat has the colour of the goat and the dog.
  cat: "black-cat",
};

/** By id, the content of each one's SVG. */
export function pictures(ids: readonly string[]): Record<string, string> {
  const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat") as {
    icons: { icons: Record<string, { body: string }> };
  };
  return Object.fromEntries(
    ids.map((thing) => {
      const icon = icons.icons[EMOJI[thing] ?? thing];
      if (!icon) throw new Error(`Fluent Emoji has no picture for the ${thing}`);
      return [thing, icon.body];
    }),
  );
}

/** The package names its licence but leaves out the text, which is the same as ours. */
function notice(): string {
  const ours = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
  return [
    "The pictures of the objects in Stop, Thief are Fluent Emoji, with an outline added.",
    "https://github.com/microsoft/fluentui-emoji",
    "",
    ours.replace(/^Copyright .*$/m, "Copyright (c) Microsoft Corporation."),
  ].join("\n");
}

export function thievesPictures(): Plugin {
  return {
    name: "thieves-pictures",
    resolveId: (id) => (id === MODULE || id === SIGNS_MODULE ? `\0${id}` : null),
    load: (id) =>
      id === `\0${MODULE}`
        ? `export const PICTURES = ${JSON.stringify(pictures(OBJECTS))};
           export const NOTICE_FILE = ${JSON.stringify(NOTICE_FILE)};`
        : id === `\0${SIGNS_MODULE}`
          ? `export default ${JSON.stringify(pictures(Object.values(SIGNS)))};`
          : null,
    generateBundle() {
      this.emitFile({ type: "asset", fileName: NOTICE_FILE, source: notice() });
    },
  };
}
