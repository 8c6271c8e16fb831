import { reducedMotion } from "../platform/media";
import "./overlays.css";

/** CSS animations stop by themselves. Ask this before moving anything from a script. */

/** The chip of a seat in the frame. There is none in a tutorial or a practice. */
export const seatAnchor = (seat: number): Element | null =>
  document.querySelector(`[data-seat-anchor="${seat}"]`);

/**
 * Throw a copy of an element at another, or at a seat's chip. The copy is made at once and lives
 * in the body, so the original may go, and should not depend on its ancestors for its looks.
 */
export async function fly(
  thing: Element | null | undefined,
  to: Element | number | null | undefined,
  { ms = 600, afterMs = 0, scale = 0.35 } = {},
): Promise<void> {
  const target = typeof to === "number" ? seatAnchor(to) : to;
  if (!thing || !target || reducedMotion.peek()) return;
  const start = thing.getBoundingClientRect();
  const end = target.getBoundingClientRect();
  const dx = end.x + end.width / 2 - (start.x + start.width / 2);
  const dy = end.y + end.height / 2 - (start.y + start.height / 2);
  const copy = thing.cloneNode(true) as HTMLElement;
  Object.assign(copy.style, { position: "static", width: "100%", height: "100%", margin: "0" });
  const carrier = Object.assign(document.createElement("div"), {
    className: "flying",
    inert: true,
  });
  carrier.setAttribute("aria-hidden", "true");
  for (const side of ["left", "top", "width", "height"] as const) {
    carrier.style[side] = `${start[side]}px`;
  }
  carrier.append(copy);
  document.body.append(carrier);
  const flight = carrier.animate(
    [
      { transform: "none" },
      { transform: `translate(${dx * 0.08}px, ${dy * 0.08}px) scale(1.15)`, offset: 0.3 },
      { transform: `translate(${dx}px, ${dy}px) scale(${scale}) rotate(20deg)` },
    ],
    { duration: ms, delay: afterMs, easing: "ease-in-out", fill: "both" },
  );
  await flight.finished.catch(() => undefined);
  carrier.remove();
}
