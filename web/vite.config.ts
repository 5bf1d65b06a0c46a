import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site be served from any path.
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: false },
  worker: { format: "es" },
});
