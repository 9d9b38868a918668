// The service worker. Each release has a folder and a cache of its own, so that no page can get a
// mix of old and new files.
export {};

declare const self: ServiceWorkerGlobalScope;
/** From build-site.js: the release's folder, and the files that a first visit keeps. */
declare const RELEASE: string;
declare const KEPT: string[];

const { scope } = self.registration;
// Other copies of the site may share this origin.
const PREFIX = `starhop ${scope} `;
const CACHE = PREFIX + RELEASE;

async function install(): Promise<void> {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The site is being updated.");
  const cache = await caches.open(CACHE);
  await cache.addAll(KEPT);
  await cache.put("./", new Response(await page.blob(), { headers: page.headers }));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function serve(address: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(address);
  if (kept) return kept;
  const response = await fetch(address);
  // Some hosts answer any unknown address with their first page.
  const isNetwork =
    address.endsWith(".net") && !response.headers.get("Content-Type")?.includes("html");
  if (response.ok && isNetwork) await cache.put(address, response.clone()).catch(() => undefined);
  return response;
}

async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const path = address.slice(scope.length);
  const isOurs = path === "" || path.startsWith(RELEASE) || KEPT.includes(path);
  if (address.startsWith(scope) && isOurs) event.respondWith(serve(address));
});
