// Keeping the static site for use with no network. The service worker, sw.js, does the keeping.

import { byId, fill } from "./dom.js";
import { notify, showProgress } from "./notices.js";

export function offerOffline() {
  byId("licences").hidden = false;
  if (!("serviceWorker" in navigator)) return; // there is none on a plain http address
  // The engine goes first, so that the two don't fetch the same files at once.
  addEventListener("engine-ready", register, { once: true });
}

async function register() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    return; // the page works without it, for as long as there is a network
  }
  const { active } = await navigator.serviceWorker.ready;
  const offer = fill(byId("keep-offline"), "Keep every paper size and script for offline use");
  offer.hidden = false;
  offer.onclick = () => active?.postMessage("keep everything");
  navigator.serviceWorker.onmessage = ({ data }) => {
    showProgress(data.share < 1 ? "Fetching the rest…" : "", data.share);
    if (data.share === 1) notify("All of Matinee now works in this browser with no network.");
    if (data.failed) notify("A download failed. Check your connection, and then try again.");
  };
}
