import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { clickAtOnce } from "../../../ui/clickAtOnce";
import "./board.css";
import "./pieces.css";
import "./table.css";
import { useKeys, type Keys } from "../hand/useKeys";

interface Props {
  pond: ComponentChildren;
  /** Beside or below the pond. */
  children: ComponentChildren;
  /** Beside the pond, which makes room for several pads. */
  cards?: ComponentChildren;
  keys?: Keys;
  stage?: string;
  /** Nobody plays on this screen. */
  watched?: boolean;
}

/**
 * Controls come and go with the turn. While none has the focus, `data-first` takes it. So it does
 * from the pond at a new stage, since the pond stays.
 */
function useFirstFocus(stage?: string) {
  const box = useRef<HTMLDivElement>(null);
  const settled = useRef(stage);
  useEffect(() => {
    const idle = settled.current === stage ? "body, h1" : "body, h1, [data-tile]";
    settled.current = stage;
    if (document.activeElement?.matches(idle) === false) return;
    box.current?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  });
  return box;
}

export function Table({ pond, children, cards, keys, stage, watched }: Props) {
  const table = useFirstFocus(stage);
  const help = useId();
  useKeys(table, keys);
  return (
    <div
      class="fish-table"
      data-pads={Boolean(cards) || undefined}
      data-watched={watched || undefined}
      ref={table}
      // Or a screen reader would keep the letters and arrows for itself.
      role={keys && "application"}
      aria-label={keys && words().fish.pond}
      aria-describedby={keys && help}
      onTouchEnd={clickAtOnce}
      onContextMenu={(event) => event.preventDefault()}
    >
      {pond}
      {cards ? <div class="fish-common">{cards}</div> : null}
      <div class="fish-side">{children}</div>
      <p id={help} hidden>
        {keys?.help}
      </p>
    </div>
  );
}

/** The side of the table when nothing is in hand: cards, a prompt, and what it is about. */
export function Board(props: Record<"cards" | "prompt" | "children", ComponentChildren>) {
  return (
    <div class="fish-board">
      {props.cards}
      <div class="fish-says">{props.prompt}</div>
      <div class="fish-show">{props.children}</div>
    </div>
  );
}

/** A whole screen for one thing, with no pond. */
export function Stage({ children }: { children: ComponentChildren }) {
  return (
    <div class="fish-stage" ref={useFirstFocus()}>
      {children}
    </div>
  );
}
