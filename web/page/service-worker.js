// Keeps one whole version of the page for playing offline. A new version is used only once all of it has come.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ version: string, files: Record<string, string> }} Each file and its digest, filled in by assemble.js. */
const BUILD = JSON.parse("{{build}}");

// Other games, and other copies of this one, may share the host's caches.
const FAMILY = `glyphbound:${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.version;

worker.addEventListener("install", (event) => {
  // The digests refuse a version that is half uploaded. Some hosts add to a page's HTML, so that has none.
  const requests = Object.entries(BUILD.files).map(
    ([file, digest]) => new Request(file, { cache: "no-cache", integrity: file.endsWith(".html") ? "" : digest }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === worker.registration.scope ? "index.html" : address;
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a browser refuses a redirected answer to a visit.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}
