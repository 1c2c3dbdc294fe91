// What the browser keeps between visits: each kit and event with its history, the kits played, and any fonts.

import { notify } from "./notices.js";

const STORES = ["kits", "fonts", "events", "played", "wishes", "games"];

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let [warned, hasAsked] = [false, false];
// These stand in for the database where a browser refuses to have one.
/** @type {Map<string, Upload>} */
const fonts = new Map();

/** @type {(request: IDBRequest) => Promise<any>} */
function finished(request) {
  return new Promise((resolve, reject) => {
    const whole = request.transaction;
    if (whole) whole.oncomplete = () => resolve(request.result);
    else request.onsuccess = () => resolve(request.result);
    if (whole) whole.onabort = () => reject(whole.error);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open("matinee", 4);
  request.onupgradeneeded = () => {
    for (const name of STORES)
      if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
  };
  return finished(request);
}

/** @type {(store: string, use: (store: IDBObjectStore) => IDBRequest) => Promise<any>} */
async function inStore(store, use) {
  try {
    database ??= openDatabase();
    return await finished(use((await database).transaction(store, "readwrite").objectStore(store)));
  } catch {
    if (!warned) notify("This browser won’t keep your kits, so press Save before you close the page.", "OK");
    warned = true;
  }
}

/** List the kits, with the latest first.
 * @returns {Promise<Project[]>} */
export async function keptKits() {
  /** @type {Project[]} */
  const all = (await inStore("kits", (store) => store.getAll())) ?? [];
  return all.sort((a, b) => b.saved - a.saved);
}

/** @type {(id: string) => Promise<Project | undefined>} */
export const keptKit = (id) => inStore("kits", (store) => store.get(id));

/** @type {(id: string) => Promise<void>} */
export const forgetKit = (id) => inStore("kits", (store) => store.delete(id));

/** @param {Project} project */
export const keepKit = (project) => inStore("kits", (store) => store.put(project, project.id));

/** @param {KeptEvent} event */
export const keepEvent = (event) => inStore("events", (store) => store.put(event, event.id));

/** Read a record and put back what `change` gives, with no other tab between the two. It says whether that worked.
 * @type {(name: string, id: string, change: (kept: any) => object | undefined) => Promise<boolean>} */
export async function exchange(name, id, change) {
  const count = await inStore(name, (store) => {
    const reading = store.get(id);
    reading.onsuccess = () => {
      const changed = change(reading.result);
      if (changed) store.put(changed, id);
    };
    return store.count(); // any request will do, to hear when the transaction has ended
  });
  return count !== undefined;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** Ask the browser not to clear this site's storage when it is short of room, or after a time with no visit. */
export function askToBeKept() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** @type {() => Promise<KeptEvent[]>} */
export const keptEvents = async () => (await inStore("events", (store) => store.getAll())) ?? [];

/** @type {(id: string) => Promise<KeptEvent | undefined>} */
export const keptEvent = (id) => inStore("events", (store) => store.get(id));

/** @type {(id: string) => Promise<void>} */
export const forgetEvent = (id) => inStore("events", (store) => store.delete(id));

/** List the kits that have been played, with the latest first.
 * @returns {Promise<Played[]>} */
export async function playedKits() {
  /** @type {Played[]} */
  const all = (await inStore("played", (store) => store.getAll())) ?? [];
  return all.sort((a, b) => b.saved - a.saved);
}

/** @type {(kit: Played) => Promise<void>} */
export const keepPlayed = (kit) => inStore("played", (store) => store.put(kit, kit.name));

/** @type {(name: string) => Promise<void>} */
export const forgetPlayed = (name) => inStore("played", (store) => store.delete(name));

/** Say whether new kits should avoid those that have been played.
 * @type {() => Promise<boolean | undefined>} */
export const wishesToAvoid = () => inStore("wishes", (store) => store.get("avoid"));

/** @type {(avoid: boolean) => Promise<void>} */
export const keepWishToAvoid = (avoid) => inStore("wishes", (store) => store.put(avoid, "avoid"));

/** @type {() => Promise<OwnGame[]>} */
export const keptGames = async () => (await inStore("games", (store) => store.getAll())) ?? [];

/** @type {(game: OwnGame) => Promise<void>} */
export const keepGame = (game) => inStore("games", (store) => store.put(game, game.listing.id));

/** @type {(id: string) => Promise<void>} */
export const forgetGame = (id) => inStore("games", (store) => store.delete(id));

export const forgetEverything = () => Promise.all(STORES.map((name) => inStore(name, (store) => store.clear())));

/** @type {(id: string, file: Upload) => Promise<void>} */
export function keepFont(id, file) {
  fonts.set(id, file);
  return inStore("fonts", (store) => store.put(file, id));
}

/** @type {(id: string) => Promise<Upload | undefined>} */
export const fontFile = async (id) => fonts.get(id) ?? inStore("fonts", (store) => store.get(id));
