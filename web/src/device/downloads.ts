/** Fetches the engine's files. Each is kept as soon as it is whole, so a download that was cut off goes on from there. */

import { site, STORAGE_NAME, type EngineFile } from "./site";

export const SPREADSHEETS = "spreadsheets.zip";
const STALL_MS = 30_000;

/** The service worker fills the rest of the same cache. A page on plain HTTP has none. */
const cache = globalThis.caches?.open(`${STORAGE_NAME} ${site.version}`).catch(() => null);

async function fetched({ address, size }: EngineFile, arrived: (bytes: number) => void): Promise<Blob> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(address, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${address} is missing`);
    const [reader, parts] = [response.body.getReader(), [] as BlobPart[]];
    for (let part; (part = (await reader.read()).value);) {
      clearTimeout(timer);
      timer = watch();
      parts.push(part);
      arrived(part.length);
    }
    const file = new Blob(parts);
    if (file.size !== size) throw new Error(`${address} isn't whole`);
    return file;
  } finally {
    clearTimeout(timer);
  }
}

export async function download(file: EngineFile, arrived: (bytes: number) => void = () => {}): Promise<Blob> {
  const kept = await (
    await cache
  )
    ?.match(file.address)
    .then((response) => response?.blob())
    .catch(() => null);
  if (kept?.size === file.size) {
    arrived(kept.size);
    return kept;
  }
  const whole = await fetched(file, arrived);
  await (await cache)?.put(file.address, new Response(whole)).catch(() => {}); // the service worker reports a full cache
  return whole;
}

/** All that a first game needs, by file name. */
export async function downloadEngine(progress: (share: number) => void): Promise<Record<string, Blob>> {
  const files = Object.entries(site.engine).filter(([name]) => name !== SPREADSHEETS);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let done = 0;
  const arrived = (bytes: number) => progress(Math.min((done += bytes) / total, 1));
  return Object.fromEntries(
    await Promise.all(files.map(async ([name, file]) => [name, await download(file, arrived)])),
  );
}
