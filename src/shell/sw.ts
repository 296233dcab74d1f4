// The service worker. Each version has a cache of its own, kept for as long as a tab may still run it.
/// <reference lib="webworker" />

type Listed = { readonly url: string; readonly revision: string | null };
declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly Listed[] };

/** How long a reload waits for the server before it settles for the cache. */
const PATIENCE_MS = 3000;
const PAGE = "index.html";

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
// The page names its script by a hash of all that the script loads, so its revision is the app's.
const CACHE = `fall-of-shot-${FILES.find(({ url }) => url === PAGE)?.revision}-${scope}`;
/** Holds the name of the cache that was last filled. */
const NEWEST = "fall-of-shot";

/** An address as the list of files would give it. */
function pathOf(address: string): string | null {
  const [bare = ""] = address.split(/[?#]/);
  return bare.startsWith(scope) ? bare.slice(scope.length) || PAGE : null;
}

/** Assets have their content's hash in their name, so any version's copy will do. */
const isAsset = (path: string): boolean => path.startsWith("assets/");

const versions = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.endsWith(`-${scope}`));

/** A browser may take minutes to put a new worker in charge, so whichever one is in charge serves this. */
const newestVersion = async (): Promise<string> =>
  (await caches.match(scope, { cacheName: NEWEST }))?.text() ?? CACHE;

async function cached(path: string): Promise<Response | undefined> {
  for (const cacheName of isAsset(path) ? await versions() : [await newestVersion()]) {
    const response = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function fetched(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(scope + path, { cache: isAsset(path) ? "default" : "no-cache", signal });
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}`);
  // Some hosts redirect index.html, and a browser refuses a redirected response as a page.
  return new Response(await response.blob(), response);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const { url } of FILES)
    await cache.put(scope + url, (isAsset(url) && (await cached(url))) || (await fetched(url)));
  await (await caches.open(NEWEST)).put(scope, new Response(CACHE));
}

/** A page that has just opened runs no older version. If it is alone, and none is arriving, they can all go. */
async function dropOldVersions(opened: string): Promise<void> {
  const newest = await newestVersion();
  if (!(await self.clients.get(opened))) return;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await versions();
  if (self.registration.installing || newest !== (await newestVersion())) return;
  if (tabs.some(({ id, url }) => id !== opened && pathOf(url) === PAGE)) return;
  await Promise.all(names.filter((name) => name !== newest).map((name) => caches.delete(name)));
}

async function answer(request: Request, path: string): Promise<Response> {
  // Whoever reloads is asking for the newest version.
  const isReload = request.mode === "navigate" && ["no-cache", "reload"].includes(request.cache);
  const newest = isReload && (await fetched(path, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined));
  return newest || (await cached(path)) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));

// The first visit's page goes on to work offline with no reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The first release's worker serves only its own version, and its Update button asks this one to take over.
self.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  // Whatever else lies beside the app is the server's to answer.
  if (request.method !== "GET" || path === null) return;
  if (!isAsset(path) && !FILES.some(({ url }) => url === path)) return;
  event.respondWith(answer(request, path));
  if (path === PAGE && request.mode === "navigate") event.waitUntil(dropOldVersions(event.resultingClientId));
});

export {};
