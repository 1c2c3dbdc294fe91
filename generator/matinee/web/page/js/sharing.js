// The Save dialog: the kit as a file, or as a link.

import { button, fill, make, showDialog } from "./dom.js";
import { following, refusalList } from "./entries.js";
import { download } from "./files.js";
import { filedAs } from "./journal.js";
import { currentWork, note, session, settled, watch } from "./session.js";

const LONGEST_WAIT = 5000; // milliseconds, for a change that is on its way
const link = make("div", { class: "stack" });
let isNative = false;

/** It makes no call to the engine, so a kit can be saved even when that has stopped.
 * @param {boolean} native */
export function showSharing(native) {
  isNative = native;
  const words =
    "A browser can forget what it keeps, so save any kit that matters to you. The file has the story, your changes " +
    "and the rules, and opens on any computer. Paper and ink are chosen there.";
  const save = button("Download kit.json", "plain solid", saveFile);
  const late = make("p", { class: "fault" });
  following(late, () => {
    const { kit, draft } = currentWork();
    const isBehind = JSON.stringify(draft ?? {}) !== JSON.stringify(session.view?.work.draft ?? {});
    fill(late, !kit ? "The kit is still being rolled." : isBehind && "Your last change has not reached the file yet.");
    save.disabled = !kit;
  });
  const refused = refusalList("The file won’t have these, until you mend them:");
  const file = make("div", { class: "stack" }, make("h3", {}, "As a file"), make("p", {}, words), refused, late, save);
  showDialog("Save or share", make("div", { class: "columns" }, file, link));
  showLink();
  settled();
}

async function saveFile() {
  await Promise.race([settled(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
  download("kit.json", currentWork().kit);
  const filed = filedAs(session.project);
  note((project) => Object.assign(project, { filed }));
}

function showLink() {
  fill(link, make("h3", {}, "As a link"), ...linkOrReason(isNative));
}
watch(showLink); // a name that was typed just before Save arrives after the dialog has opened

/** @param {boolean} native */
function linkOrReason(native) {
  if (!session.view) return [];
  if (!session.view.link) {
    const what = session.view.avoids ? "what your group has played" : "your changes, your own content or your own game";
    return [make("p", {}, `A link can’t carry ${what}, so share the file instead.`)];
  }
  const value = `${location.origin}${location.pathname}#${session.view.link}`;
  const input = make("input", { type: "text", readonly: true, value, "aria-label": "The link" });
  const said = make("p", { class: "help", role: "status" });
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      fill(said, "The link is copied.");
    } catch {
      fill(said, "The link is selected. Copy it from there.");
    }
  };
  const reach = native ? "on this computer, while Matinee is open" : "for anyone, with the players’ names";
  return [
    make("p", {}, `This link rolls the same kit again ${reach}.`),
    input,
    button("Copy the link", "plain", copy),
    said,
  ];
}
