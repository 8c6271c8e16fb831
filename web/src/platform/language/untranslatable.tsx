// Keeps a browser's translator off players' names and room codes, wherever they are drawn.

import { options, type ComponentChildren, type VNode } from "preact";

/** What `isolate` has marked, or a room's code. */
const NAME_OR_CODE = /(\u2068[^\u2069]*\u2069|\b[A-Z]{5}\b)/;

const hasName = (child: unknown): child is string =>
  typeof child === "string" && NAME_OR_CODE.test(child);

function marked(child: ComponentChildren): ComponentChildren {
  if (!hasName(child)) return child;
  const parts = child.split(NAME_OR_CODE);
  // In one span, or a flex box would lay the parts out apart.
  return <span>{parts.map((part, n) => (n % 2 ? <Name text={part} /> : part || null))}</span>;
}

const Name = ({ text }: { text: string }) => <span translate={false}>{text}</span>;

export function markUntranslatable(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    const { type, props } = vnode as VNode<{ translate?: boolean }>;
    if (type === "bdi") props.translate = false;
    if (typeof type === "string" && props.translate !== false) {
      const { children } = props;
      if (!Array.isArray(children)) props.children = marked(children);
      else if (children.some(hasName)) props.children = children.map(marked);
    }
    next?.(vnode);
  };
}
