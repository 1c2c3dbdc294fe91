// Files in and out: choosing them, dropping them and downloading them.

import { make } from "./dom.js";
import { call, report } from "./engine.js";
import { notify } from "./notices.js";
import { change } from "./session.js";
import { keepFont } from "./shelf.js";

export const FONT = /\.(ttf|otf|ttc|otc|woff2?)$/i;
const LARGEST = 40_000_000; // bytes. As JSON that is just within what the server takes

/** @typedef {(file: Upload) => Promise<unknown>} Taker */

/** @type {(file: File, take: Taker) => void} */
function hand(file, take) {
  if (file.size > LARGEST) return void notify(`${file.name} is too large. The limit is ${LARGEST / 1e6} MB.`);
  const reader = new FileReader();
  reader.onerror = () => notify(`${file.name} could not be read. If it is a folder, drop the file that is inside it.`);
  reader.onload = () => take({ name: file.name, data: String(reader.result).split(",")[1] ?? "" }).catch(report);
  reader.readAsDataURL(file);
}

/** @type {(take: Taker, how?: {multiple?: boolean}) => void} */
export function chooseFile(take, { multiple = false } = {}) {
  const input = make("input", { type: "file", multiple });
  input.onchange = () => {
    for (const file of input.files ?? []) hand(file, take);
  };
  input.click();
}

/** @param {Taker} take */
export function onDrop(take) {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      hand(file, take);
    }
  });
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
