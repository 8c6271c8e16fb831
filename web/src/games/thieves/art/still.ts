import { render, type JSX } from "preact";

/** While an image is held, the browser neither parses it again nor shows it a frame late. */
const held: HTMLImageElement[] = [];

/**
 * The address of an `svg` as an image, which costs the page one element however many shapes it has.
 * No style of the page reaches into it. Call this once for each picture, as its module loads.
 */
export function still(svg: JSX.Element): string {
  const sheet = document.createDocumentFragment();
  render(svg, sheet);
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(sheet))}`;
  held.push(Object.assign(new Image(), { src }));
  return src;
}
