// Which pages have changed since the kit was printed.

import { byId, fill } from "./dom.js";
import { call, report } from "./engine.js";
import { session, watch } from "./session.js";
import { keepKit } from "./shelf.js";
import { markThumbs } from "./thumbs.js";

/** @type {(project: Project, view: View) => Promise<void>} */
export async function notePrinted(project, view) {
  await keepKit(Object.assign(project, { printed: view.printed }));
  if (session.view) await showChanges(session.view);
}

/** @param {View} view */
async function showChanges(view) {
  const { printed } = session.project;
  /** @type {Changes} */
  const changes = printed ? await call("changes", { work: view.work, printed }) : { pages: [], words: "" };
  if (view !== session.view) return;
  const words = changes.words && `Changed since you printed: ${changes.words}.`;
  for (const line of document.querySelectorAll(".changed-words")) if (line.textContent !== words) fill(line, words);
  byId("changed").hidden = !words;
  markThumbs(changes.pages);
}
watch((view) => showChanges(view).catch(report));
