import { defineConfig } from "vite";

export default defineConfig({
  // Every address is relative, so the page works under any prefix.
  base: "./",
  logLevel: "warn",
  build: { target: ["es2022", "safari15"], assetsInlineLimit: 0 },
});
