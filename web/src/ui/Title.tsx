import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  text: string;
  class?: string;
  /** Drawn in place of the text. */
  children?: ComponentChildren;
}

/** A screen's heading. It names the tab, and takes the focus so that a new screen is announced. */
export function Title({ text, children, class: className }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    document.title = text === "Lookalive" ? text : `${text} · Lookalive`;
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1} class={className}>
      {children ? (
        <>
          <span class="sr-only">{text}</span>
          <span aria-hidden="true">{children}</span>
        </>
      ) : (
        text
      )}
    </h1>
  );
}
