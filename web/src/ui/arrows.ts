// A TV's remote has only arrows and OK. So wherever arrows mean nothing else, they move the focus
// to the control that lies that way. `data-own-arrows` marks a screen on which they play a game,
// and `data-keeps-arrows` a control that a remote could not leave again.

import { nearest, type Way } from "./nearest";

const CONTROLS = "button:enabled, input:enabled, select, a[href]";
/** Where the first arrow on a screen leads, the best first. */
const FIRST = [".button-big, [data-arrows-first]", ":checked", "*"];

const isRadio = (element: Element): element is HTMLInputElement => element.matches("[type=radio]");

/** Left and right belong to a slider, and to a field with something in it. */
const usesArrow = (element: Element, way: Way): boolean =>
  element.matches("select, textarea") ||
  (element.matches("input:not([type=radio]):not(:placeholder-shown):not([readonly])") &&
    (way === "Left" || way === "Right"));

/** Text far from any control must still be reached by scrolling. */
const isNear = ({ top, bottom }: DOMRect) => bottom > -innerHeight / 2 && top < innerHeight * 1.5;

function step(from: Element, way: Way, within: ParentNode): HTMLElement | undefined {
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) =>
      each !== from &&
      !each.matches("[data-keeps-arrows]") &&
      each.offsetWidth > 1 &&
      isNear(each.getBoundingClientRect()) &&
      getComputedStyle(each).visibility === "visible",
  );
  if (!from.matches(CONTROLS))
    return FIRST.flatMap((first) => controls.filter((each) => each.matches(first)))[0];
  const boxes = controls.map((each) => each.getBoundingClientRect());
  const to = controls[nearest(from.getBoundingClientRect(), boxes, way)];
  if (!to || !isRadio(to)) return to;
  // As with Tab and a browser's own arrows: a group is entered at its choice, which then follows.
  if (!isRadio(from) || from.name !== to.name)
    return to.closest("fieldset")?.querySelector<HTMLElement>(":checked") ?? to;
  to.click();
  return to;
}

function onKeyDown(event: KeyboardEvent): void {
  const way = /^Arrow(.+)/.exec(event.key)?.[1] as Way | undefined;
  const from = document.activeElement ?? document.body;
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!way || modified || event.defaultPrevented || usesArrow(from, way)) return;
  const sheet = [...document.querySelectorAll("dialog[open]")].pop();
  if (sheet ? sheet.closest(".game-box") : document.querySelector("[data-own-arrows]")) return;
  // At the edge, a browser's own arrow would change a choice that was only being passed.
  const to = step(from, way, sheet ?? document) ?? (isRadio(from) ? from : undefined);
  if (!to) return;
  event.preventDefault();
  document.documentElement.dataset.byArrows = "";
  to.focus();
}

export function moveFocusByArrows(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener(
    "pointerdown",
    () => document.documentElement.removeAttribute("data-by-arrows"),
    true,
  );
}
