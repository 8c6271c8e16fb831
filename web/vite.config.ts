import { defineConfig } from "vite";
import { thievesPictures } from "./scripts/pictures.ts";

export default defineConfig({
  // Every address is relative, so the page works under any prefix.
  base: "./",
  logLevel: "warn",
  plugins: [thievesPictures()],
  build: { target: ["es2022", "safari16"], assetsInlineLimit: 0 },
});
