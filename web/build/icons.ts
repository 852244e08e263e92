/** A Vite plugin that draws the home screen's icons from the favicon. Phones want them as PNG. */

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const SIZES = [180, 192, 512];

export function icons(): Plugin {
  return {
    name: "icons",
    async generateBundle() {
      await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
      // Android may cut an icon down to a circle, so the frog keeps to the middle.
      const frog = readFileSync("public/favicon.svg", "utf8").replace(
        "<svg",
        '<svg x="20" y="19" width="60" height="60"',
      );
      const pond = '<rect width="100" height="100" fill="#72c3bd"/><circle cx="50" cy="50" r="39" fill="#fffaea"/>';
      const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${pond}${frog}</svg>`;
      for (const size of SIZES) {
        const source = new Resvg(picture, { fitTo: { mode: "width", value: size } }).render().asPng();
        this.emitFile({ type: "asset", fileName: `icons/${size}.png`, source });
      }
    },
  };
}
