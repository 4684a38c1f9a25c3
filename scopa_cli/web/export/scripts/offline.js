// The service worker, which keeps the whole site. The export sets `self.site` above this line.

/** @type {ServiceWorkerGlobalScope & { site: { version: string, files: string[] } }} */
const worker = /** @type {any} */ (self);

const { scope } = worker.registration;
// Other sites may share this host, and so its caches.
const OURS = `scopa ${scope} `;
const CACHE = OURS + worker.site.version;
const OF_ANY_EXPORT = /^(app|runtime)-[0-9a-f]{10}\//;

worker.oninstall = (event) => event.waitUntil(keepAll());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (event) => event.waitUntil(dropOlder(event.data));
worker.onfetch = (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  const isListed = worker.site.files.includes(name);
  // A page that was open during an update still needs its own files, to start its referee again.
  if (event.request.url.startsWith(scope) && (isListed || OF_ANY_EXPORT.test(name))) {
    const kept = caches.match(name, isListed ? { cacheName: CACHE } : {});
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

/** @param {string} app The folder of a page that has just started. */
async function dropOlder(app) {
  const isLatest = worker.site.files.includes(`${app}/worker.js`);
  const pages = await worker.clients.matchAll({ type: "window" });
  const isAlone = pages.filter((page) => page.url.startsWith(scope)).length <= 1;
  if (!isLatest || !isAlone) return;
  // They are listed as they were made, and a later export may be filling its own just now.
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}
