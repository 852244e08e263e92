/** A Vite plugin that makes one file of each language's catalogue, and lists them in the module "virtual:languages". */

import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const LOCALES = "../src/pondside/locales";
const MODULE = "virtual:languages";
const ONLY_ON_PAPER = "print.ftl";

export function languageCodes(): string[] {
  return readdirSync(LOCALES, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
}

export function catalogue(code: string): string {
  return readdirSync(`${LOCALES}/${code}`)
    .filter((name) => name.endsWith(".ftl") && name !== ONLY_ON_PAPER)
    .map((name) => readFileSync(`${LOCALES}/${code}/${name}`, "utf8").replace(/^#.*\n/gm, ""))
    .join("\n");
}

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = languageCodes().map((code) => {
        const source = catalogue(code);
        const name = /^language-name = (.*)$/m.exec(source)?.[1] ?? code;
        // As ".txt", since file hosts know to compress that.
        const file = this.emitFile({ type: "asset", name: `language-${code}.txt`, source });
        return `{ code: "${code}", name: ${JSON.stringify(name)}, address: import.meta.ROLLUP_FILE_URL_${file} }`;
      });
      return `export default [${entries.join(", ")}];`;
    },
  };
}
