// Which pages have changed since the kit was printed.

import { byId, fill } from "./dom.js";
import { call, report } from "./engine.js";
import { note, session, watch } from "./session.js";
import { markThumbs } from "./thumbs.js";

/** Note that every page of a view is now on paper.
 * @param {View} view */
export async function notePrinted({ printed }) {
  await note((project) => Object.assign(project, { printed }));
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
