/**
 * Serves one version of the site from a cache of its own, so that a page never gets a mix of two.
 *
 * A version is installed only when all its files are there. It then waits until a page lets it take over, or until no
 * page is open. `pondside site` puts `SITE` in front of this script, which must import nothing.
 *
 * Of the catalogues, a version has those that this device has used. The page stores each one that it loads.
 */

declare const SITE: { version: string; files: string[]; languages: Record<string, string> };

/** The DOM's types, which the other files need, can't be loaded together with a service worker's. */
interface LifeEvent extends Event {
  request: Request;
  data: { language?: string; takeOver?: boolean };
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
const KEPT = [...SITE.files, ...Object.values(SITE.languages)];
const CATALOGUE = /\/assets\/language-([\w-]+)-[\w-]{8}\.txt$/;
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

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The catalogues of the languages that any version here has. Failing those, that which the page would start in. */
async function catalogues(): Promise<string[]> {
  const kept = await Promise.all((await versions()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(kept.flat().map(({ url }) => CATALOGUE.exec(url)?.[1]));
  const known = Object.keys(SITE.languages);
  const codes = known.filter((code) => used.has(code));
  const browsers = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => known.includes(tag));
  return (codes.length ? codes : [browsers ?? "en"]).map((code) => SITE.languages[code]);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(["./", ...SITE.files, ...(await catalogues())].map((address) => keep(cache, address)));
}

/** It takes over only once it has the page's language. A released page names none, and writes only to hand over. */
async function obey({ language = "", takeOver = true }: LifeEvent["data"]): Promise<void> {
  if (language in SITE.languages) await keep(await caches.open(CACHE), SITE.languages[language]);
  if (takeOver) await worker.skipWaiting();
}

/** Caches are listed oldest first, and a later one may be a version that is arriving now. */
async function activate(): Promise<void> {
  const ours = await versions();
  await Promise.all(ours.slice(0, ours.indexOf(CACHE)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request, address: string): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== FOLDER.origin || !pathname.startsWith(FOLDER.pathname)) return;
  const address = pathname.slice(FOLDER.pathname.length);
  if (address === "" || address === "index.html") event.respondWith(answer(event.request, "./"));
  else if (KEPT.includes(address)) event.respondWith(answer(event.request, address));
});

export {};
