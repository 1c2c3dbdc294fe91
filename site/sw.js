// The service worker: it keeps the page itself, so that the site opens with no network.

/** The build writes this over the line below. A new site is then a new service worker, with a new cache.
 * @type {{cache: string, shell: string[], downloads: {file: string, integrity: string}[]}} */
const SITE = { cache: "", shell: [], downloads: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.oninstall = (event) => event.waitUntil(install());

async function install() {
  const cache = await caches.open(SITE.cache);
  await cache.addAll(SITE.shell.map((file) => new Request(file, { cache: "no-cache" })));
  // Whatever worked with no network before an update must do so after it.
  for (const name of await olderSites()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      const part = url.match(/(engine\/[\w-]+-)\w+\.bin$/);
      if (part) await keep(part[1], () => {});
    }
  }
  await worker.skipWaiting(); // or a reload would still give the older site, whose files the host no longer has
}

worker.onactivate = (event) => event.waitUntil(activate());

async function activate() {
  for (const name of await olderSites()) await caches.delete(name);
  await worker.clients.claim();
}

async function olderSites() {
  const found = [];
  for (const name of await caches.keys()) {
    // The same host may serve another copy of Matinee, under another path.
    const isOurs = name.startsWith("matinee-") && (await (await caches.open(name)).match("engine.json"));
    if (isOurs && name !== SITE.cache) found.push(name);
  }
  return found;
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

worker.onmessage = (event) => {
  /** @param {object} news */
  const tell = (news) => event.source?.postMessage(news);
  event.waitUntil(keep(event.data, tell).catch(() => tell({ failed: true })));
};

/** Keep each download whose address starts with `prefix`.
 * @type {(prefix: string, tell: (news: object) => void) => Promise<void>} */
async function keep(prefix, tell) {
  const downloads = SITE.downloads.filter(({ file }) => file.startsWith(prefix));
  const cache = await caches.open(SITE.cache);
  for (const [n, { file, integrity }] of downloads.entries()) {
    if (!(await cache.match(file))) await cache.add(new Request(file, { integrity }));
    tell({ share: (n + 1) / downloads.length });
  }
}
