// The service worker, which keeps the whole site. The export sets `self.site` above this line.

/** @type {ServiceWorkerGlobalScope & { site: { version: string, files: string[] } }} */
const worker = /** @type {any} */ (self);

const { scope } = worker.registration;
// Other sites may share this host, and so its caches.
const OURS = `scopa ${scope} `;
const CACHE = OURS + worker.site.version;

worker.oninstall = (event) => event.waitUntil(keepAll());
worker.onactivate = (event) => event.waitUntil(dropOlder());
worker.onfetch = (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  if (event.request.url.startsWith(scope) && worker.site.files.includes(name)) {
    const kept = caches.match(name, { cacheName: CACHE });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
};

/** If any file is missing, this fails, and the earlier export stays in use. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(worker.site.files.map(async (name) => cache.put(name, await fetched(name))));
  await worker.skipWaiting();
}

/** @param {string} name */
async function fetched(name) {
  // A folder is named by its contents, so any copy of a file in one will do.
  const response = name.includes("/")
    ? ((await caches.match(name)) ?? (await fetch(name)))
    : await fetch(`${name}?${worker.site.version}`, { cache: "reload" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // A browser will not show a page whose copy was the end of a redirect.
  return new Response(await response.blob());
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}
