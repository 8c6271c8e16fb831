/**
 * Marks the page while it is used by touch. Browsers ring what a script focuses until they have
 * seen a click, and a child would take a ring round a card for a hint.
 */
export function markUseByTouch(): void {
  const mark = (on: boolean) => document.documentElement.toggleAttribute("data-by-touch", on);
  mark(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", ({ pointerType }) => mark(pointerType !== "mouse"), true);
  addEventListener("keydown", () => mark(false), true);
}
