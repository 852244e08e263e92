/**
 * Serves one version of the site from a cache of its own, so that a page never gets a mix of two.
 *
 * A version is installed only when all its files are there. It then waits until a page lets it take over, or until no
 * page is open. `pondside site` puts `SITE` in front of this script, which must import nothing.
 */

declare const SITE: { version: string; files: string[] };

/** The DOM's types, which the other files need, can't be loaded together with a service worker's. */
interface LifeEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LifeEvent) => void): void;
};

const FOLDER = new URL(".", location.href);
const PREFIX = `pondside ${FOLDER.pathname} `;
const CACHE = PREFIX + SITE.version;
const NAMED_BY_CONTENT = /^(assets|engine)\//;

async function keep(cache: Cache, address: string): Promise<void> {
  if (await cache.match(address)) return;
  const earlier = NAMED_BY_CONTENT.test(address) && (await caches.match(address));
  const response = earlier || (await fetch(address, { cache: "no-cache" }));
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.blob();
  // A host may still have the old page, or answer every address with a page.
  const right = address === "./" ? (await body.text()).includes(SITE.version) : !type.includes("text/html");
  if (!response.ok || !right) throw new Error(`${address} isn't there yet`);
  await cache.put(address, new Response(body, { headers: { "Content-Type": type } }));
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(["./", ...SITE.files].map((address) => keep(cache, address)));
}

/** Caches are listed oldest first, and a later one may be a version that is arriving now. */
async function activate(): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.slice(0, ours.indexOf(CACHE)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request, address: string): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== FOLDER.origin || !pathname.startsWith(FOLDER.pathname)) return;
  const address = pathname.slice(FOLDER.pathname.length);
  if (address === "" || address === "index.html") event.respondWith(answer(event.request, "./"));
  else if (SITE.files.includes(address)) event.respondWith(answer(event.request, address));
});

export {};
