// A control answers only a touch that was aimed at it. This one layer lies under all of them.
//
// Children double-tap, and racers tap on. So a control that has just appeared, or changed its
// meaning, ignores what began before a person could have seen it. It is never disabled for that,
// and keeps its focus. Markup says the rest, on a control or on anything round it:
//
//   data-guard="none"   it is raced, and answers at once
//   data-guard="long"   it moves everybody on, or follows a race
//   data-meaning={x}    when x changes, so does the meaning. On a control, its words then do not count.

import { clickAtOnce } from "./clickAtOnce";

const CONTROLS = "button, a[href], label, input[type=radio], dialog";
const GUARDS_MS: Record<string, number> = { usual: 400, long: 1_500 };
/** A click that comes later than this after a finger or key has lifted is not theirs. */
const CLICK_FOLLOWS_MS = 500;

interface Press {
  at: number;
  control: Element | null;
  /** Where a pointer landed. A key has no place. */
  point?: [x: number, y: number];
  /** The press before it put this control under the finger, or gave it the focus. */
  fellThrough: boolean;
  liftedAt?: number;
}

const known = new WeakMap<Element, { meaning: string | null; since: number }>();
const down = new Map<number | string, Press>();
let lastBegun: Press | undefined;
let lastLifted: Press | undefined;

/** A field takes the focus as it always does. A radio button and its label are one control. */
function controlOf(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  if (control?.matches("dialog") && control !== target) return null;
  return control?.closest("label") ?? control;
}

const meaningOf = (control: Element): string | null =>
  control.matches("dialog")
    ? null
    : (control.getAttribute("data-meaning") ??
      control.getAttribute("aria-label") ??
      control.textContent);

function guardMs(control: Element): number | undefined {
  const kind = control.closest("[data-guard]")?.getAttribute("data-guard") ?? "usual";
  // Scripts, which need no time to see, set a scale of 0.
  const scale = Number(document.documentElement.dataset.guardScale ?? 1);
  const ms = GUARDS_MS[kind];
  return ms && ms * scale;
}

function isAimed(control: Element, { at, fellThrough }: Pick<Press, "at" | "fellThrough">) {
  const ms = guardMs(control);
  return ms === undefined || (!fellThrough && at >= (known.get(control)?.since ?? -Infinity) + ms);
}

function fallsThrough(control: Element | null, at: number, byKey: boolean): boolean {
  const before = lastBegun;
  if (!control || !before || before.control === control || byKey === !!before.point) return false;
  const soon = at - before.at < Math.min(guardMs(control) ?? 0, GUARDS_MS.usual ?? 0);
  return (
    soon && (!before.point || controlOf(document.elementFromPoint(...before.point)) === control)
  );
}

function begin(id: number | string, event: Event, point?: Press["point"]): Press {
  const [control, at] = [controlOf(event.target), event.timeStamp];
  lastBegun = { at, control, point, fellThrough: fallsThrough(control, at, !point) };
  down.set(id, lastBegun);
  return lastBegun;
}

function lift(id: number | string): void {
  const press = down.get(id);
  down.delete(id);
  lastLifted = press && { ...press, liftedAt: performance.now() };
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const press = begin(event.pointerId, event, [event.clientX, event.clientY]);
  // Some controls act as the finger lands.
  if (press.control && !isAimed(press.control, press)) event.stopImmediatePropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") lastBegun = lastLifted = undefined;
  else if (!event.repeat) lastLifted = { ...begin(event.key, event), liftedAt: performance.now() };
  else if (event.key === "Enter") ignore(event);
}

/** A click with no press, such as a screen reader's, is dated from itself. */
function onClick(event: MouseEvent): void {
  const control = controlOf(event.target);
  const follows = performance.now() - (lastLifted?.liftedAt ?? -Infinity) < CLICK_FOLLOWS_MS;
  const press = (follows && lastLifted) || { at: event.timeStamp, fellThrough: false };
  if (control && !isAimed(control, press)) ignore(event);
}

function noteChanges(changes: MutationRecord[]): void {
  const since = performance.now();
  const note = (control: Element, anew = false) => {
    const meaning = meaningOf(control);
    if (anew || known.get(control)?.meaning !== meaning) known.set(control, { meaning, since });
  };
  for (const { target, addedNodes, attributeName } of changes) {
    const element = target instanceof Element ? target : target.parentElement;
    const around = element?.closest(CONTROLS);
    if (around) note(around);
    for (const node of attributeName === "data-meaning" ? [target] : addedNodes) {
      if (!(node instanceof Element)) continue;
      if (node.matches(CONTROLS)) note(node);
      for (const control of node.querySelectorAll(CONTROLS)) note(control, node === target);
    }
  }
}

export function guardTaps(): void {
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "data-meaning"],
  });
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", ({ pointerId }) => lift(pointerId), true);
  addEventListener("pointercancel", ({ pointerId }) => down.delete(pointerId), true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", ({ key }) => key === " " && lift(key), true);
  addEventListener("click", onClick, true);
  // A browser sends no click at all while a thumb rests on the screen.
  addEventListener("touchend", (event) => event.touches.length > 0 && clickAtOnce(event));
}
