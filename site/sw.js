// The service worker: it keeps the page itself, so that the site opens with no network.

/** The build writes this over the line below. A new site is then a new service worker, with a new cache.
 * @type {{cache: string, shell: string[], downloads: {file: string, integrity: string}[]}} */
const SITE = { cache: "", shell: [], downloads: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.oninstall = (event) => {
  const fresh = SITE.shell.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(SITE.cache).then((cache) => cache.addAll(fresh)));
};

worker.onactivate = (event) => event.waitUntil(Promise.all([dropOlderSites(), worker.clients.claim()]));

async function dropOlderSites() {
  for (const name of await caches.keys()) {
    // The same host may serve another copy of Matinee, under another path.
    const isOurs = name.startsWith("matinee-") && (await (await caches.open(name)).match("engine.json"));
    if (isOurs && name !== SITE.cache) await caches.delete(name);
  }
}

worker.onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(keptOrFetched(event.request));
};

/** @param {Request} request */
async function keptOrFetched(request) {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/\/$/, "/index.html");
  return (await (await caches.open(SITE.cache)).match(file)) ?? fetch(request);
}

worker.onmessage = (event) => event.waitUntil(keep(event.data, (news) => event.source?.postMessage(news)));

/** Keep each download whose address starts with `prefix`.
 * @type {(prefix: string, tell: (news: object) => void) => Promise<void>} */
async function keep(prefix, tell) {
  const downloads = SITE.downloads.filter(({ file }) => file.startsWith(prefix));
  const cache = await caches.open(SITE.cache);
  try {
    for (const [n, { file, integrity }] of downloads.entries()) {
      if (!(await cache.match(file))) await cache.add(new Request(file, { integrity }));
      tell({ share: (n + 1) / downloads.length });
    }
  } catch {
    tell({ failed: true });
  }
}
