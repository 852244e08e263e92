import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./", // so that the page works at any sub-path
  plugins: [svelte()],
  build: {
    target: ["safari16.4", "ios16.4", "chrome111", "firefox128"], // public/browser-check.js turns older ones away
    outDir: "../src/pondside/server/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } }, // a slow machine is no cause for a warning
  },
});
