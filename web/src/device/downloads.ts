/** Fetches the engine's files. Each is kept as soon as it is whole, so a download that was cut off goes on from there. */

import { site, STORAGE_NAME, type EngineFile } from "./site";

export const SPREADSHEETS = "spreadsheets.zip";
const BYTECODE = "bytecode.zip";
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

async function kept(address: string): Promise<Blob | undefined> {
  try {
    return await (await (await cache)?.match(address))?.blob();
  } catch {
    return undefined;
  }
}

async function keep(address: string, file: Blob): Promise<void> {
  await (await cache)?.put(address, new Response(file)).catch(() => {}); // the service worker reports a full cache
}

/** The cache is this version's alone, so the bytecode never meets other source. */
export function keepBytecode(files: Record<string, Blob>, bytecode: Blob): void {
  keep(BYTECODE, (files[BYTECODE] = bytecode));
}

/** A device downloads only the languages that it uses, so the service worker has a catalogue only once it is here. */
export function keepCatalogue({ address, text }: { address: string; text: string }): void {
  if (address) keep(address, new Blob([text], { type: "text/plain; charset=utf-8" }));
}

export async function download(file: EngineFile, arrived: (bytes: number) => void = () => {}): Promise<Blob> {
  const earlier = await kept(file.address);
  if (earlier?.size === file.size) {
    arrived(earlier.size);
    return earlier;
  }
  const whole = await fetched(file, arrived);
  await keep(file.address, whole);
  return whole;
}

/** All that a first game needs, by file name. */
export async function downloadEngine(progress: (share: number) => void): Promise<Record<string, Blob>> {
  const files = Object.entries(site.engine).filter(([name]) => name !== SPREADSHEETS);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let done = 0;
  const arrived = (bytes: number) => progress(Math.min((done += bytes) / total, 1));
  const engine = Object.fromEntries(
    await Promise.all(files.map(async ([name, file]) => [name, await download(file, arrived)])),
  );
  const bytecode = await kept(BYTECODE);
  return bytecode ? { ...engine, [BYTECODE]: bytecode } : engine;
}
