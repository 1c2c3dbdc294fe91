// Keeping the static site for use with no network. The service worker, sw.js, does the keeping.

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

/** @param {() => string} paper The paper that the next kit would have. */
export function offerOffline(paper) {
  byId("licences").hidden = false;
  if (!("serviceWorker" in navigator)) return; // there is none on a plain http address
  // The engine and the first kit go first, so that the two workers don't fetch the same files at once.
  addEventListener(
    "engine-ready",
    () =>
      settled()
        .then(idle)
        .then(() => register(paper())),
    { once: true },
  );
}

/** @param {string} paper */
async function register(paper) {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    return; // the page works without it, for as long as there is a network
  }
  const { active } = await navigator.serviceWorker.ready;
  // Someone who has seen only the foyer has no paper yet.
  await new Promise((resolve) => {
    navigator.serviceWorker.onmessage = resolve;
    active?.postMessage(`engine/${paper}-colour`);
  });
  const offer = fill(byId("keep-offline"), "Keep every paper size and script for offline use");
  offer.hidden = false;
  offer.onclick = () => active?.postMessage("engine/");
  navigator.serviceWorker.onmessage = ({ data }) => {
    showProgress(data.share < 1 ? "Fetching the rest…" : "", data.share);
    if (data.share === 1) byId("event-offline").hidden = false;
    if (data.share === 1 && !byId("foyer").hidden) notify("All of Matinee now works in this browser with no network.");
    if (data.failed) notify("A download failed. Check your connection, and then try again.");
  };
  if (isWanted) offer.click();
}
