// Keeps the page for playing offline. Each version has a cache of its own, and a visit takes the newest whole one.
// Which worker answers does not matter, since a browser may be slow to put a new one in an old one's place.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Record<string, string>} Each file and its digest, filled in by assemble.js. */
const FILES = JSON.parse("{{files}}");
/** It is stored last, so a cache that has it is whole. */
const FRONT = "index.html";
/** Other games, and other copies of this one, may share the host's caches. */
const FAMILY = `glyphbound:${worker.registration.scope} `;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function install() {
  const isUpdate = (await wholeVersions()).length > 0;
  const cache = await caches.open(FAMILY + crypto.randomUUID());
  // The digests refuse a version that is half uploaded. Some hosts add to a page's HTML, so that has none.
  const parts = Object.entries(FILES).filter(([file]) => file !== FRONT);
  await cache.addAll(parts.map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
  await cache.add(new Request(FRONT, { cache: "no-cache" }));
  worker.skipWaiting();
  for (const page of isUpdate ? await worker.clients.matchAll({ includeUncontrolled: true }) : []) {
    if (page.url.startsWith(worker.registration.scope)) page.postMessage("new version");
  }
}

/** @param {Request} request */
async function answer(request) {
  if (request.mode === "navigate") await dropOldVersions();
  // One that has come since the visit began must not be mixed into it.
  const [cacheName] = await wholeVersions();
  const address = request.url.split(/[?#]/)[0];
  const file = address === worker.registration.scope ? FRONT : address;
  const kept = cacheName && (await caches.match(file, { cacheName, ignoreVary: true }));
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a browser refuses a redirected answer to a visit.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

/** The names of the caches, oldest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

async function wholeVersions() {
  const names = await versions();
  const fronts = await Promise.all(names.map((cacheName) => caches.match(FRONT, { cacheName, ignoreVary: true })));
  return names.filter((_, index) => fronts[index]);
}

async function dropOldVersions() {
  const newest = (await wholeVersions()).at(-1);
  if (!newest) return;
  const names = await versions();
  const old = names.slice(0, Math.max(names.indexOf(newest), 0));
  await Promise.all(old.map((name) => caches.delete(name)));
}
