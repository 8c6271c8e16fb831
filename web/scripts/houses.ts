// A Vite plugin: the word lists and the other houses' pictures of Stop, Thief, as files to fetch.
//
// They share one hash, so the page can work out each address. A table of imports would grow with
// every language and house, and a first game would have to carry it.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { HOUSE_IDS, picturesOf } from "../src/games/thieves/houses/plans.ts";
import { LANGUAGES } from "../src/generated/words.ts";
import { pictures } from "./pictures.ts";

const MODULE = "virtual:thieves-files";

function read(folder: string, tag: string): Record<string, object> {
  const file = [tag, tag.replace(/-/g, "_")]
    .map((name) => new URL(`../languages/${folder}/${name}.json`, import.meta.url))
    .find(existsSync);
  return file ? (JSON.parse(readFileSync(file, "utf8")) as Record<string, object>) : {};
}

/** What a language lacks is English. */
function houseWords(tag: string): object {
  const [english, own] = [read("houses", "en"), read("houses", tag)];
  const merged = (part: string) => ({ ...english[part], ...own[part] });
  return { ...english, ...own, rooms: merged("rooms"), things: merged("things") };
}

function allFiles(): Record<string, object> {
  const files: Record<string, object> = {};
  for (const tag of Object.keys(LANGUAGES)) {
    if (tag !== "en") files[`names-${tag}`] = read("names", tag);
    files[`words-${tag}`] = houseWords(tag);
  }
  for (const house of HOUSE_IDS.filter((id) => id !== "home"))
    files[`pictures-${house}`] = pictures(picturesOf(house));
  return files;
}

export function thievesFiles(): Plugin {
  const files = allFiles();
  const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 8);
  const address = (name: string) => `assets/${name}-${hash}.json`;
  let building = false;
  return {
    name: "thieves-files",
    configResolved: ({ command }) => void (building = command === "build"),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      return building
        ? `export const fetchFile = async (name) => {
             const response = await fetch(\`${address("${name}")}\`);
             if (!response.ok) throw new Error(name);
             return response.json();
           };`
        : `const files = ${JSON.stringify(files)};
           export const fetchFile = async (name) => files[name];`;
    },
    generateBundle() {
      for (const [name, content] of Object.entries(files))
        this.emitFile({ type: "asset", fileName: address(name), source: JSON.stringify(content) });
    },
  };
}
