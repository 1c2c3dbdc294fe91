// Files in and out: choosing them, dropping them and downloading them.

import { make } from "./dom.js";
import { call, report } from "./engine.js";
import { dismissNotices, notify } from "./notices.js";
import { change } from "./session.js";
import { keepFont } from "./shelf.js";

const LARGEST = 40_000_000; // bytes. As JSON that is just within what the server takes
const IN_HAND = "files in hand";

/** @typedef {(file: Upload) => Promise<unknown>} Taker */

/** @type {(file: Upload, wanted: string) => Promise<unknown>} */
let open;
/** @type {Promise<unknown>} */
let lastFile = Promise.resolve();
/** @type {Set<[Upload, string]>} */
const inHand = new Set();

/** Files that are dropped together are taken in turn.
 * @type {(file: Upload, wanted: string) => void} */
function take(file, wanted) {
  /** @type {[Upload, string]} */
  const task = [file, wanted];
  inHand.add(task);
  const taken = lastFile.then(() => open(file, wanted)).finally(() => inHand.delete(task));
  lastFile = taken.catch(() => {});
  taken.catch(report);
}

/** @type {(file: File, wanted?: string) => void} */
function hand(file, wanted = "") {
  if (file.size > LARGEST) return void notify(`${file.name} is too large. The limit is ${LARGEST / 1e6} MB.`);
  dismissNotices();
  const reader = new FileReader();
  reader.onerror = () => notify(`${file.name} could not be read. If it is a folder, drop the file that is inside it.`);
  reader.onload = () => take({ name: file.name, data: String(reader.result).split(",")[1] ?? "" }, wanted);
  reader.readAsDataURL(file);
}

/** @param {"" | "content" | "programme"} wanted What a spreadsheet is to be read as. */
export function chooseFile(wanted = "") {
  const input = make("input", { type: "file", multiple: true });
  input.onchange = () => {
    for (const file of input.files ?? []) hand(file, wanted);
  };
  input.click();
}

/** Say what opens every file that is dropped or chosen.
 * @param {typeof open} opener */
export function onFile(opener) {
  open = opener;
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      hand(file);
    }
  });
  // A file that is being opened when the page moves to a new version is opened by that version.
  addEventListener("moving-on", () => sessionStorage.setItem(IN_HAND, JSON.stringify([...inHand])));
}

export function takeFilesInHand() {
  if (!navigator.cookieEnabled) return; // such a browser throws an error at any use of its storage
  for (const [file, wanted] of JSON.parse(sessionStorage.getItem(IN_HAND) ?? "[]")) take(file, wanted);
  sessionStorage.removeItem(IN_HAND);
}

/** @type {Taker} */
export function addContent(file) {
  return change((work) => call("set_content", { work, file }));
}

/** Give the service a font, keep it in this browser, and add its name to a list.
 * @type {(file: Upload, fonts: string[]) => Promise<string[]>} */
export async function withFont(file, fonts) {
  const id = await call("add_font", { file });
  await keepFont(id, file);
  return [...new Set([...fonts, id])];
}

/** @type {Taker} */
export function addFont(file) {
  return change(async (work) => call("show", { work: { ...work, fonts: await withFont(file, work.fonts) } }));
}

/** @type {(name: string, data: BlobPart) => void} */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
