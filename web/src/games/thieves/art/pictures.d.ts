// Made at build time by scripts/pictures.ts.
declare module "virtual:thieves-pictures" {
  /** By object: the content of an SVG that is 32 units square. */
  export const PICTURES: Record<string, string>;
  /** Their licence, relative to the page. */
  export const NOTICE_FILE: string;
}
