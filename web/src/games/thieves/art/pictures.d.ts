// Made at build time by scripts/pictures.ts.
declare module "virtual:thieves-pictures" {
  /** By object: the content of an SVG that is 32 units square. */
  export const PICTURES: Record<string, string>;
  /** Their licence, relative to the page. */
  export const NOTICE_FILE: string;
}

declare module "virtual:thieves-signs" {
  /** The pictures that stand for the houses, by id. */
  const pictures: Record<string, string>;
  export default pictures;
}

// Made at build time by scripts/houses.ts.
declare module "virtual:thieves-files" {
  /** `names-<tag>`, `words-<tag>` or `pictures-<house>`. */
  export function fetchFile<Content>(name: string): Promise<Content>;
}
