import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { defineConfig } from "eslint/config";
import { readdirSync } from "node:fs";
import { URL } from "node:url";
import tseslint from "typescript-eslint";

/** From the top. Each may import only those after it, and none that shares its place. */
const LAYERS = ["app", "screens", "games", "session", "ui", "platform"];
const SCREENS = [
  ["room", "home", "classroom", "password"],
  ["frame", "result", "pupil"],
  "lobby",
  ["replay", "solo"],
  "players",
  "invite",
  "page",
  "settings",
  "privacy",
];
const GAMES = readdirSync(new URL("src/games", import.meta.url)).filter((name) => !/\./.test(name));

const unplaced = readdirSync(new URL("src/screens", import.meta.url)).find(
  (name) => !SCREENS.flat().includes(name),
);
if (unplaced) throw new Error(`Give src/screens/${unplaced} its place in SCREENS.`);

const above = (order, name) =>
  order
    .slice(0, order.findIndex((place) => [place].flat().includes(name)) + 1)
    .flat()
    .filter((other) => other !== name);

function keptFrom(files, folders) {
  const up = `/^(\\.\\.?\\u002f)+(${folders.join("|")})(\\u002f|$)/`;
  const message = "Imports point downwards: see docs/architecture.md.";
  const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=${up}]`;
  return { files: [files], rules: { "no-restricted-syntax": ["error", { selector, message }] } };
}

const layers = [
  ...LAYERS.slice(1).map((layer) => keptFrom(`src/${layer}/**`, above(LAYERS, layer))),
  keptFrom("src/games/*", [...above(LAYERS, "games"), ...GAMES]),
  ...GAMES.map((game) =>
    keptFrom(`src/games/${game}/**`, [...above(LAYERS, "games"), ...above([GAMES], game)]),
  ),
  ...SCREENS.flat().map((screen) =>
    keptFrom(`src/screens/${screen}/**`, ["app", ...above(SCREENS, screen)]),
  ),
];

export default defineConfig(
  { ignores: ["src/generated"] },
  layers,
  js.configs.recommended,
  tseslint.configs.strict,
  tseslint.configs.stylistic,
  {
    ...compat.configs["flat/recommended"],
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts"],
  },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
);
