// Writes src/generated from the catalogues, and from what tools/wire_schema.py prints.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { readTemplate, readTranslations } from "./catalogues.ts";
import { wordModules } from "./words.ts";

interface Module {
  types: Record<string, JSONSchema>;
  constants: Record<string, unknown>;
}

const FOLDER = new URL("../src/generated/", import.meta.url);

/** The compiler knows tuples only by their older spelling. */
function olderTuples(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || !("prefixItems" in value)) return value;
  const { prefixItems, ...rest } = value;
  return { ...rest, items: prefixItems };
}

function write(name: string, text: string): void {
  const file = new URL(name, FOLDER);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

mkdirSync(new URL("languages", FOLDER), { recursive: true });
const words = wordModules(readTemplate(), readTranslations());
for (const [name, text] of Object.entries(words)) write(name, text);

const modules = JSON.parse(readFileSync(0, "utf8"), olderTuples) as Record<string, Module>;
for (const [name, { types, constants }] of Object.entries(modules)) {
  const anyOf = Object.keys(types).map((type) => ({ $ref: `#/$defs/${type}` }));
  const declarations = await compile({ anyOf, $defs: types }, "Declared", {
    additionalProperties: false,
    bannerComment: "// Generated from the Python declarations by `make page`. Do not edit.",
  });
  const values = Object.entries(constants).map(
    ([constant, value]) => `export const ${constant} = ${JSON.stringify(value)} as const;\n`,
  );
  write(`${name}.ts`, [declarations, ...values].join("\n"));
}
