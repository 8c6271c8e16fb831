/** Made by scripts/font.ts. */
declare module "virtual:font" {
  export const SUBSETS: { url: string; unicodeRange: string }[];
}
