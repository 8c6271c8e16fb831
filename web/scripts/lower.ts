// Writes all the page's styles once more, for the oldest browsers of package.json's `browserslist`,
// and fails the build if they hold anything that those lack. src/platform/oldEngine is the other half.
//
// One thing differs: a custom property takes its container units from where it is set, and not from
// where it is used. So set it inside the container that it is meant to measure.

import expandIs from "@csstools/postcss-is-pseudo-class";
import doiuse from "doiuse";
import postcss, { type AtRule, type Declaration, type Root, type Rule } from "postcss";
import type { Plugin } from "vite";
import {
  OLD_MANIFEST,
  OLD_STYLES,
  type Manifest,
  type Query,
  type Test,
} from "../src/platform/oldEngine/manifest.ts";

/** An old engine does without these, and loses only polish. */
const DISPENSABLE = [
  "css-has",
  "css-overscroll-behavior",
  "css-paged-media",
  "css-touch-action",
  "extended-system-fonts",
  "text-size-adjust",
];
/** The check takes `:not([a=b])` for a list. Real lists are split below. */
const MISREAD = ["css-not-sel-list"];

const UNITS = `
  @property --ratio { syntax: "*"; inherits: false }
  :root { --cqw: 1vw; --cqh: 1vh }
  [data-box="0"] > *, [data-box="0"]::before, [data-box="0"]::after { --cqw: var(--box-w0); --cqh: var(--box-h0) }
  [data-box="1"] > *, [data-box="1"]::before, [data-box="1"]::after { --cqw: var(--box-w1); --cqh: var(--box-h1) }`;
const UNIT_AS: Record<string, string> = {
  cqw: "var(--cqw)",
  cqh: "var(--cqh)",
  cqmin: "min(var(--cqw), var(--cqh))",
};
const PSEUDO_ELEMENT = /(::?(before|after)|::[\w-]+)?$/;

const quotient = (text: string) => {
  const [above = "", below = "1"] = text.split("/");
  return parseFloat(above) / parseFloat(below);
};

function readTest(text: string): Test {
  const [, bound, feature, sign, value = ""] =
    /^(min-|max-)?(width|height|aspect-ratio)\s*(:|[<>]=?)\s*(.+)$/.exec(text) ?? [];
  const is = bound ? { "min-": ">=", "max-": "<=" }[bound] : sign;
  if (!feature || is === ":") throw new Error(`cannot lower the container query (${text})`);
  return { feature, is, value: quotient(value), inRem: value.endsWith("rem") } as Test;
}

function lowerQuery(rule: AtRule, number: number): Query {
  const selectors: string[] = [];
  rule.walkRules((inner) => {
    if (inner.selector.includes(":has(")) return void inner.remove();
    selectors.push(...inner.selectors.map((one) => one.replace(PSEUDO_ELEMENT, "")));
    inner.selectors = inner.selectors.map((one) =>
      one.replace(PSEUDO_ELEMENT, `[data-when~="${number}"]$&`),
    );
  });
  rule.replaceWith(rule.nodes ?? []);
  return {
    name: /^[\w-]+/.exec(rule.params)?.[0],
    tests: [...rule.params.matchAll(/\(([^)]+)\)/g)].map(([, text = ""]) => readTest(text.trim())),
    anyOne: /\bor\b/.test(rule.params),
    selector: selectors.join() || ":not(*)",
  };
}

/** `translate`, `rotate` and `scale` become one `transform`, with any that the rule has. */
function joinTransforms(rule: Rule): void {
  const parts = ["translate", "rotate", "scale", "transform"].flatMap((name) =>
    rule.nodes.filter((node): node is Declaration => node.type === "decl" && node.prop === name),
  );
  if (parts.every(({ prop }) => prop === "transform")) return;
  const steps = parts
    .filter(({ value }) => value !== "none")
    .map(({ prop, value }) =>
      prop === "transform" ? value : `${prop}(${postcss.list.space(value).join()})`,
    );
  parts.forEach((part) => part.remove());
  // An engine that has the three, as Chromium 104 does, must not apply them twice.
  rule.append({ prop: "transform", value: steps.join(" ") || "none" });
  for (const { prop } of parts) if (prop !== "transform") rule.append({ prop, value: "none" });
}

function lower(root: Root): Manifest {
  const manifest: Manifest = { containers: [], queries: [], shaped: [] };
  root.walkDecls((declaration) => {
    const { prop, value } = declaration;
    const { selector } = declaration.parent as Rule;
    if (prop === "container" || prop === "container-type") {
      const [name, kind] = prop === "container" ? value.split("/") : [undefined, value];
      const inlineOnly = kind?.trim() === "inline-size";
      manifest.containers.push({ selector, name: name?.trim(), inlineOnly });
      declaration.assign({ prop: "contain", value: inlineOnly ? "layout" : "size layout" });
    } else if (prop === "aspect-ratio") {
      manifest.shaped.push(selector.replace(PSEUDO_ELEMENT, ""));
      declaration.cloneBefore({ prop: "--ratio", value: `${quotient(value) || 0}` });
      declaration.parent?.prepend({ prop: "height", value: "var(--height-by-ratio, auto)" });
      declaration.remove();
    } else if (/^(align|justify)-/.test(prop) && /^(start|end)$/.test(value)) {
      declaration.value = `flex-${value}`;
    } else {
      declaration.value = value
        .replace(/(-?[\d.]+)(cq[a-z]+)/g, (_, n, unit: string) => `calc(${n} * ${UNIT_AS[unit]})`)
        .replace(/(\d)dvh/g, "$1vh");
    }
  });
  root.walkAtRules("container", (rule) => {
    manifest.queries.push(lowerQuery(rule, manifest.queries.length));
  });
  root.walkRules((rule) => {
    rule.selector = rule.selector.replace(/:not\(([^()]+)\)/g, (_, list: string) =>
      postcss.list
        .comma(list)
        .map((one) => `:not(${one})`)
        .join(""),
    );
    joinTransforms(rule);
  });
  return manifest;
}

export function stylesForOldEngines(): Plugin {
  return {
    name: "styles-for-old-engines",
    enforce: "post",
    async generateBundle(_, bundle) {
      const sheets = Object.values(bundle)
        .flatMap((file) => (file.type === "asset" && file.fileName.endsWith(".css") ? file : []))
        // The page's own come first, as they do in the head.
        .sort(
          (a, b) => Number(b.fileName.includes("index-")) - Number(a.fileName.includes("index-")),
        );
      const text = UNITS + sheets.map(({ source }) => Buffer.from(source).toString()).join("");
      const { root } = await postcss(expandIs({ preserve: false })).process(text, {
        from: undefined,
      });
      const manifest = lower(root as Root);
      const lacking = new Set<string>();
      const check = doiuse({
        ignore: [...DISPENSABLE, ...MISREAD],
        onFeatureUsage: ({ feature, featureData: { missing } }) => {
          if (missing) lacking.add(`${feature} (${missing})`);
        },
      });
      await postcss(check).process(root, { from: undefined });
      if (lacking.size) this.error(`the oldest browsers lack: ${[...lacking].join(", ")}`);
      this.emitFile({ type: "asset", fileName: OLD_STYLES, source: root.toString() });
      this.emitFile({ type: "asset", fileName: OLD_MANIFEST, source: JSON.stringify(manifest) });
    },
  };
}
