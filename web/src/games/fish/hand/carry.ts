// Where several pads share a pond, only its journey can tell whose a tile is.

/** A finger that lifts within this share of a tile from where it landed has tapped. */
const TAP_SHARE = 0.6;

interface Ends {
  onTap: () => void;
  /** With the `data-pad-of` of the pad on which the finger lifted. */
  onDrop: (seat: number) => void;
}

/** Follow the finger that `down` put on a tile, whatever other fingers do. */
export function carry(down: PointerEvent, { onTap, onDrop }: Ends): void {
  const tile = (down.target as Element).closest("[data-tile]")?.firstElementChild;
  const table = tile?.closest(".fish-table");
  if (!tile || !table) return;
  const { width } = tile.getBoundingClientRect();
  const copy = tile.cloneNode(true) as HTMLElement;
  copy.classList.add("fish-carried");
  copy.removeAttribute("data-lifted");
  const hasLeft = ({ clientX, clientY }: PointerEvent) =>
    Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_SHARE * width;
  const following = new AbortController();

  function onPointer(event: PointerEvent) {
    if (event.pointerId !== down.pointerId) return;
    const { type, clientX: x, clientY: y } = event;
    if (type === "pointermove" && table?.isConnected) {
      if (!copy.isConnected && hasLeft(event)) document.body.append(copy);
      Object.assign(copy.style, { width: `${width}px`, left: `${x}px`, top: `${y}px` });
      return;
    }
    following.abort();
    copy.remove();
    if (type !== "pointerup" || !table?.isConnected) return;
    const pad = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-pad-of]");
    if (pad) onDrop(Number(pad.dataset.padOf));
    else if (!hasLeft(event)) onTap();
  }

  for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
    addEventListener(type, onPointer, { signal: following.signal });
}
