// Keeps the site for offline play, one whole version at a time.
//
// Each build changes this script, so the browser installs it anew. It takes over only once it has
// every file of its version, and from then on a page that opens is wholly that version. A page that
// is already open goes on as it is, since it needs no more files.

import { unpack } from "../packed";

declare const self: ServiceWorkerGlobalScope;

/** Written in by `tools/pack.js`: the site's hash, its module, and the other files' hashes. */
declare const VERSION: string;
declare const MODULE_FILE: string;
declare const FILES: Record<string, string>;

const PAGE = "index.html";
const FOLDER = self.registration.scope;
/** Caches belong to the whole origin, where another folder may hold another copy of the site. */
const CACHE_PREFIX = `stone-maze ${FOLDER} `;
const CACHE = CACHE_PREFIX + VERSION;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address.slice(FOLDER.length) || PAGE;
  if (event.request.method === "GET" && address.startsWith(FOLDER) && !name.includes("/")) {
    event.respondWith(serve(name, event.request));
  }
});

/** Fails if the server is half way through an upload. The next visit tries again. */
async function install(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  await cache.put(PAGE, page);
  // Unpacking would otherwise be half of every start.
  const packed = (await cache.match(MODULE_FILE))?.body;
  if (packed) await cache.put(MODULE_FILE, unpack(packed));
  await self.skipWaiting();
}

/** Some hosts add to a page or redirect it, so it is known by its version and stored afresh. */
async function fetchPage(): Promise<Response> {
  const text = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!text.includes(VERSION)) throw new Error(`${PAGE} is not of version ${VERSION}`);
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function takeOver(): Promise<void> {
  // The last version stays, for a page of it that has yet to ask for its module.
  for (const name of (await olderCaches()).slice(1)) await caches.delete(name);
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage(VERSION);
}

async function serve(name: string, request: Request): Promise<Response> {
  for (const cacheName of [CACHE, ...(await olderCaches())]) {
    const kept = await caches.match(name, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

/** The latest first. */
async function olderCaches(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE).reverse();
}
