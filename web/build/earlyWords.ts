/** A Vite plugin that words what is read where the client can't run: in index.html, and in browser-check.js. */

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { Wording } from "../src/i18n/wording.ts";
import { catalogue, languageCodes } from "./catalogues.ts";

const TOO_OLD = ["page-too-old", "page-too-old-needs", "page-too-old-update"];

const wordingOf = (code: string) => new Wording(code, catalogue(code));
const escaped = (text: string) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function earlyWords(): Plugin {
  return {
    name: "early-words",
    // Without a script there is no telling the browser's language, so that is said in each.
    transformIndexHtml(html) {
      const line = (code: string) =>
        `<p lang="${code}">${escaped(wordingOf(code).word({ key: "page-needs-script" }))}</p>`;
      return html
        .replace("{description}", () => escaped(wordingOf("en").word({ key: "page-description" })))
        .replace("{noscript}", () => languageCodes().map(line).join(""));
    },
    generateBundle() {
      const targets = [this.environment.config.build.target].flat();
      const args = Object.fromEntries(targets.map((target) => String(target).split(/(?<=[a-z])(?=\d)/)));
      const messages = languageCodes()
        .map(wordingOf)
        .map((wording) => [wording.code.toLowerCase(), TOO_OLD.map((key) => wording.word({ key, args }))]);
      const script = readFileSync("build/browser-check.js", "utf8");
      const source = script.replace("MESSAGES", () => JSON.stringify(Object.fromEntries(messages)));
      this.emitFile({ type: "asset", fileName: "browser-check.js", source });
    },
  };
}
