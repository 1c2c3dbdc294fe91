// Keeping the static site for use with no network, and moving to a new version of it. sw.js does the keeping.

import { byId, fill } from "./dom.js";
import { idle } from "./engine.js";
import { notify, showProgress } from "./notices.js";
import { settled } from "./session.js";

let isWanted = false;

/** An event may need any part of the engine on the day, so all of it is kept once one has been started. */
export function keepEverything() {
  if (!isWanted && !byId("keep-offline").hidden) byId("keep-offline").click();
  isWanted = true;
}

/** Remove this site's offline copy. The same host may serve another Matinee under another path, and that stays. */
export async function forgetSite() {
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope === new URL(".", location.href).href) await registration.unregister();
  for (const name of await caches.keys()) {
    const kept = name.startsWith("matinee-") ? await (await caches.open(name)).keys() : [];
    if (kept.some(({ url }) => url.startsWith(new URL("engine", location.href).href))) await caches.delete(name);
  }
}

/** @param {string} build The name of this version's cache.
 * @param {() => Promise<string>} paper The paper that the next kit would have. */
export function offerOffline(build, paper) {
  byId("licences").hidden = false;
  if (!("serviceWorker" in navigator)) return; // there is none on a plain http address
  // For as long as this page holds the lock, a newer service worker leaves the page and its cache alone.
  navigator.locks.request(build, { mode: "shared" }, () => new Promise(() => {}));
  if (location.search === "?new") history.replaceState(null, "", location.pathname + location.hash);
  // The engine and the first kit go first, so that the two workers don't fetch the same files at once.
  addEventListener("engine-ready", () => settled().then(idle).then(paper).then(register), { once: true });
}

/** @param {string} paper */
async function register(paper) {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    return; // the page works without it, for as long as there is a network
  }
  const registration = await navigator.serviceWorker.ready;
  await upToDate(registration);
  // Someone who has seen only the foyer has no paper yet.
  await new Promise((resolve) => {
    navigator.serviceWorker.onmessage = ({ data }) => (data.share === 1 || data.failed) && resolve(data);
    registration.active?.postMessage(`engine/${paper}-`);
  });
  const offer = fill(byId("keep-offline"), "Keep every paper size and script for offline use");
  offer.hidden = false;
  offer.onclick = () => registration.active?.postMessage("engine/");
  navigator.serviceWorker.onmessage = ({ data }) => {
    showProgress(data.share < 1 ? "Fetching the rest…" : "", data.share);
    if (data.share === 1) byId("event-offline").hidden = false;
    if (data.share === 1 && !byId("foyer").hidden) notify("All of Matinee now works in this browser with no network.");
    if (data.failed) notify("Not all of Matinee has been kept for offline use. It will try again when you are online.");
    if (data.failed) addEventListener("online", () => offer.click(), { once: true });
  };
  if (isWanted) offer.click();
}

/** Wait for a new version's service worker, because the old one would ask for files that the host no longer has.
 * @param {ServiceWorkerRegistration} registration */
async function upToDate(registration) {
  await registration.update().catch(() => {}); // with no network, the one that we have will do
  const newer = registration.installing ?? registration.waiting;
  if (!newer) return;
  await new Promise((resolve) => {
    newer.addEventListener("statechange", () => ["activated", "redundant"].includes(newer.state) && resolve(newer));
  });
}
