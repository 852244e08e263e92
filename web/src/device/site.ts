/** What `pondside site` wrote into the page. */

import type { Welcome } from "../protocol";

export interface EngineFile {
  address: string;
  size: number;
}

interface Site {
  version: string;
  /** Where to play with friends. */
  server: string | null;
  welcome: Welcome;
  /** Python and Pondside, by file name. Each file is gzipped. */
  engine: Record<string, EngineFile>;
}

export const site: Site = JSON.parse(document.getElementById("site")!.textContent);

/** Several sites may share one host, so each names its storage after its folder. */
export const STORAGE_NAME = `pondside ${new URL(".", location.href).pathname}`;
