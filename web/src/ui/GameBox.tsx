import type { ComponentChildren } from "preact";

let boxes = 0;

/** With a `:has()` in place of this mark, every change to the page would style the root again. */
function markRoot(box: Element | null): void {
  boxes += box ? 1 : -1;
  document.documentElement.toggleAttribute("data-in-game", boxes > 0);
}

/** The box that a game draws in. */
export const GameBox = ({ children }: { children: ComponentChildren }) => (
  <div class="game-box" ref={markRoot}>
    {children}
  </div>
);
