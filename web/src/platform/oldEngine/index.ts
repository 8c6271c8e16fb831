// For an engine without container queries, as in most TVs. The build writes all the styles again
// without them (scripts/lower.ts), and this measures what they then need to be told.

import { OLD_MANIFEST, OLD_STYLES, type Manifest, type Query, type Test } from "./manifest";

/** Containers lie within containers, and each pass settles one more level. */
const MOST_PASSES = 5;

interface Box {
  name?: string;
  width: number;
  height?: number;
}

type Styled = HTMLElement | SVGElement;

const all = (selector: string) => [...document.querySelectorAll<Styled>(selector)];

function measure(element: Element, inlineOnly: boolean): Pick<Box, "width" | "height"> {
  const style = getComputedStyle(element);
  const inside = (size: string, ...sides: string[]) =>
    sides
      .flatMap((side) => [`padding-${side}`, `border-${side}-width`])
      .reduce((px, edge) => px - parseFloat(style.getPropertyValue(edge)), parseFloat(size)) || 0;
  const width = inside(style.width, "left", "right");
  return inlineOnly ? { width } : { width, height: inside(style.height, "top", "bottom") };
}

function passes({ width, height = 0 }: Box, { feature, is, value, inRem }: Test): boolean {
  const rem = inRem ? parseFloat(getComputedStyle(document.documentElement).fontSize) : 1;
  const over = { width, height, "aspect-ratio": width / height }[feature] - value * rem;
  return { "<": over < 0, "<=": over <= 0, ">": over > 0, ">=": over >= 0 }[is];
}

function* around(element: Element, boxes: Map<Element, Box>): Generator<Box> {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const box = boxes.get(outer);
    if (box) yield box;
  }
}

function holds({ name, tests, anyOne }: Query, element: Element, boxes: Map<Element, Box>) {
  const needsHeight = tests.some(({ feature }) => feature !== "width");
  const box = [...around(element, boxes)].find(
    (box) => (!name || box.name === name) && !(needsHeight && box.height === undefined),
  );
  return box !== undefined && tests[anyOne ? "some" : "every"]((test) => passes(box, test));
}

/** Says whether anything changed. */
function settle({ containers, queries, shaped }: Manifest, watch: ResizeObserver): boolean {
  const boxes = new Map<Styled, Box>();
  for (const { selector, name, inlineOnly } of containers) {
    for (const element of all(selector))
      boxes.set(element, { name, ...measure(element, inlineOnly) });
  }
  const heights = all(shaped.join()).map((element) => {
    const style = getComputedStyle(element);
    const ratio = Number(style.getPropertyValue("--ratio"));
    return [element, ratio ? `${parseFloat(style.width) / ratio || 0}px` : "auto"] as const;
  });
  const when = new Map<Styled, string>(all("[data-when]").map((element) => [element, ""]));
  queries.forEach((query, number) => {
    for (const element of all(query.selector).filter((one) => holds(query, one, boxes))) {
      when.set(element, `${when.get(element) ?? ""} ${number}`);
    }
  });

  let changed = false;
  const set = ({ style }: Styled, name: string, value: string) => {
    if (style.getPropertyValue(name) === value) return;
    style.setProperty(name, value);
    changed = true;
  };
  for (const [element, { width, height }] of boxes) {
    // A container's own styles go by the one round it, so nested ones take turns with two names.
    const turn = [...around(element, boxes)].length % 2;
    if (!element.dataset.box) watch.observe(element);
    element.dataset.box = `${turn}`;
    set(element, `--box-w${turn}`, `${width / 100}px`);
    set(element, `--box-h${turn}`, height === undefined ? "var(--cqh)" : `${height / 100}px`);
  }
  for (const [element, height] of heights) set(element, "--height-by-ratio", height);
  for (const [element, numbers] of when) {
    changed ||= element.dataset.when !== numbers;
    element.dataset.when = numbers;
  }
  return changed;
}

export async function serveOldEngine(): Promise<void> {
  // The one newer function that the page uses.
  if (!Array.prototype.at) {
    Object.defineProperty(Array.prototype, "at", {
      value(this: unknown[], index: number) {
        return this[index < 0 ? this.length + index : index];
      },
    });
  }
  // In the body, so that it overrules the stylesheets that each game adds to the head.
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: OLD_STYLES,
  });
  const loaded = new Promise((done) => (link.onload = link.onerror = done));
  document.body.append(link);
  const manifest = (await (await fetch(OLD_MANIFEST)).json()) as Manifest;
  await loaded;

  let due = false;
  const settleSoon = () => {
    if (due) return;
    due = true;
    requestAnimationFrame(() => {
      due = false;
      for (let pass = 0; pass < MOST_PASSES && settle(manifest, watch); pass++);
    });
  };
  const watch = new ResizeObserver(settleSoon);
  const OWN = ["style", "data-box", "data-when"];
  new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => !OWN.includes(attributeName ?? ""))) settleSoon();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  addEventListener("resize", settleSoon);
}
