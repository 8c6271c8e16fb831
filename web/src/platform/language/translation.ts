// A browser that translates the page swaps its text nodes for <font> elements, and Preact would go
// on writing to nodes that nobody sees. So each is put back, empty, beside its translation. When
// Preact next changes that element, its own text returns, for the browser to translate afresh.

/** For each translated element, the text nodes that lie empty in it, and what they said. */
const emptied = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node) => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node instanceof Text;

function putBack(parent: Node, changes: MutationRecord[]): void {
  const texts = emptied.get(parent) ?? new Map<Text, string>();
  emptied.set(parent, texts);
  // Last first, so that each finds the neighbour that it had.
  for (const { removedNodes, nextSibling } of [...changes].reverse()) {
    for (const text of [...removedNodes].filter(isText)) {
      if (!texts.has(text)) texts.set(text, text.data);
      text.data = "";
      parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
    }
  }
}

function dropTranslation(parent: Node, changes: MutationRecord[]): void {
  const texts = emptied.get(parent);
  if (!texts) return;
  emptied.delete(parent);
  for (const [text, said] of texts) {
    if (!changes.some(({ target }) => target === text)) text.data = said;
  }
  const leftOver = [...parent.childNodes].filter(isTranslation);
  // "Show original" may bring copies of the text, which Preact would never change.
  if (changes.some(({ removedNodes }) => [...removedNodes].some(isTranslation))) {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes].filter(isText));
    leftOver.push(...added.filter((text) => !texts.has(text)));
  }
  for (const node of leftOver) node.remove();
}

export function allowTranslation(): void {
  const observer = new MutationObserver((all) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const change of all) {
      const parent = isText(change.target) ? change.target.parentNode : change.target;
      if (!parent || isTranslation(parent)) continue;
      if (!byParent.has(parent)) byParent.set(parent, []);
      byParent.get(parent)?.push(change);
    }
    for (const [parent, changes] of byParent) {
      const translated = changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation));
      (translated ? putBack : dropTranslation)(parent, changes);
    }
    // What was changed here is no news.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
