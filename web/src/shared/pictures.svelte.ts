/**
 * The pictures of the card set that is on show. They are fetched all together, before any is needed, so that no request
 * tells which card a player holds.
 */

import { unzipSync } from "fflate";
import { SvelteMap } from "svelte/reactivity";
import { client } from "../net/client.svelte";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

const urls = new SvelteMap<string, string>();

/** Where a card's picture is. A card is drawn as usual while it has none. */
export const pictureOf = (image: string | undefined) => (image ? urls.get(image) : undefined);
export const allPictures = () => [...urls.values()];

/** Null after a failure. Even pictures that were cleared away may come back, since the host can upload them again. */
async function fetched(address: string): Promise<Record<string, Uint8Array<ArrayBuffer>> | null> {
  try {
    const response = await client.fetch(address);
    return response.ok ? unzipSync(new Uint8Array(await response.arrayBuffer())) : null;
  } catch {
    return null;
  }
}

/** For an effect: the pictures at this address are on show until it ends. */
export function showPictures(address: string): () => void {
  let wanted = true;

  async function load(wait: number) {
    const files = wanted ? await fetched(address) : null;
    if (!wanted) return;
    if (!files) return void setTimeout(load, wait, Math.min(2 * wait, LONGEST_RETRY_MS));
    // A browser tells one kind of picture from another by itself. The type keeps it from taking one for anything else.
    for (const [name, data] of Object.entries(files))
      urls.set(name, URL.createObjectURL(new Blob([data], { type: "image/webp" })));
  }

  queueMicrotask(() => load(FIRST_RETRY_MS));
  return () => {
    wanted = false;
    for (const url of urls.values()) URL.revokeObjectURL(url);
    urls.clear();
  };
}
