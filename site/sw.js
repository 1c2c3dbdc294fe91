// The service worker: it keeps the page itself, so that the site opens with no network.

/** The build writes this over the line below. A new site is then a new service worker, with a new cache.
 * @type {{cache: string, shell: string[], downloads: {file: string, integrity: string}[]}} */
const SITE = { cache: "", shell: [], downloads: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const LONGEST_CHECK = 2500; // milliseconds that a visit waits to hear from the host
let isOutdated = false;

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
  await worker.skipWaiting();
}

worker.onactivate = (event) => event.waitUntil(activate());

async function activate() {
  const isAnUpdate = (await olderSites()).length > 0;
  await worker.clients.claim();
  await clearOlder();
  // A page that holds no lock can't move to a new version by itself. Chromium doesn't say which page holds which
  // lock, so then they are all loaded again. They have kept their work.
  const pages = await worker.clients.matchAll({ type: "window" });
  const holders = (await heldLocks()).filter(({ name }) => name?.startsWith("matinee-"));
  if (!isAnUpdate || pages.length <= holders.length) return;
  for (const page of pages) page.navigate(`./?new${new URL(page.url).hash}`).catch(() => {});
}

const heldLocks = async () => (await navigator.locks.query()).held ?? [];

/** Remove each older version that no open page is using. */
async function clearOlder() {
  const inUse = (await heldLocks()).map(({ name }) => name);
  for (const name of await olderSites()) if (!inUse.includes(name)) await caches.delete(name);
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
  if (address.search === "?latest") return fetch(request);
  if (request.mode === "navigate") isOutdated = await hostHasAnother();
  const file = address.origin + address.pathname.replace(/\/$/, "/index.html");
  const fresh = isOutdated && (await fetch(file, { cache: "no-cache" }).catch(() => null));
  return fresh || (await (await caches.open(SITE.cache)).match(file)) || fetch(request);
}

/** A visitor who is online gets a new version at once, because the host no longer has this one's optional parts. */
async function hostHasAnother() {
  try {
    const reply = await fetch("engine.json", { cache: "no-store", signal: AbortSignal.timeout(LONGEST_CHECK) });
    return (await reply.json()).cache !== SITE.cache;
  } catch {
    return false;
  }
}

worker.onmessage = (event) => {
  /** @param {object} news */
  const tell = (news) => event.source?.postMessage(news);
  event.waitUntil(keep(event.data, tell).then(clearOlder, () => tell({ failed: true })));
};

/** Keep each download whose address starts with `prefix`.
 * @type {(prefix: string, tell: (news: object) => void) => Promise<void>} */
async function keep(prefix, tell) {
  const downloads = SITE.downloads.filter(({ file }) => file.startsWith(prefix));
  const cache = await caches.open(SITE.cache);
  for (const [n, { file, integrity }] of downloads.entries()) {
    const kept = await caches.match(file); // by any version, as the name is a hash
    if (!kept) await cache.add(new Request(file, { integrity }));
    else if (!(await cache.match(file))) await cache.put(file, kept);
    tell({ share: (n + 1) / downloads.length });
  }
}
