import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { catalogues } from "./build/catalogues.ts";
import { earlyWords } from "./build/earlyWords.ts";
import { icons } from "./build/icons.ts";

export default defineConfig({
  base: "./", // so that the page works at any sub-path
  plugins: [svelte(), icons(), catalogues(), earlyWords()],
  // The art is in the Python package, which prints the same drawings.
  resolve: { alias: { $art: fileURLToPath(new URL("../src/pondside/games/top_frog/art", import.meta.url)) } },
  worker: { format: "es" },
  build: {
    target: ["safari16.4", "ios16.4", "chrome111", "firefox128"], // build/browser-check.js turns older ones away
    outDir: "../src/pondside/server/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licences/client.txt" },
    rolldownOptions: {
      input: { index: "index.html", "service-worker": "src/device/service-worker.ts" },
      // A browser knows a service worker by its address, and it serves only what lies beside or below it.
      output: { entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js") },
      checks: { bundlerTimings: false }, // a slow machine is no cause for a warning
    },
  },
});
