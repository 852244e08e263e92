/** A copy of the list of games, so that the start page has "Carry on" at once, and doesn't shift when Python is ready. */

import type { Message } from "../net/transport";
import { site, STORAGE_NAME } from "./site";

/** Another version's list may have another shape. */
export function lastList(): Message | null {
  try {
    const { version, list } = JSON.parse(localStorage[STORAGE_NAME]);
    return version === site.version ? list : null;
  } catch {
    return null;
  }
}

export function keepList(list: string): void {
  try {
    localStorage[STORAGE_NAME] = `{"version":"${site.version}","list":${list}}`;
  } catch {
    // The start page then waits for the real one.
  }
}
