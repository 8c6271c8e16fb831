import targetsOfBrowserslist from "browserslist-to-esbuild";
import { defineConfig } from "vite";
import { stylesForOldEngines } from "./scripts/lower.ts";
import { thievesPictures } from "./scripts/pictures.ts";

export default defineConfig({
  // Every address is relative, so the page works under any prefix.
  base: "./",
  logLevel: "warn",
  plugins: [thievesPictures(), stylesForOldEngines()],
  build: { target: targetsOfBrowserslist(), assetsInlineLimit: 0 },
});
