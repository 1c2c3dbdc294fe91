// The box office: the screen for a convention.

import { sendTyping } from "../controls.js";
import { byId, enable, fill, make } from "../dom.js";
import { call, report } from "../engine.js";
import { chooseFile, download } from "../files.js";
import { filedAs, fileState } from "../journal.js";
import { notify } from "../notices.js";
import { keepEverything } from "../offline.js";
import { keepEvent, keptEvents } from "../shelf.js";
import { showBuilding } from "./building.js";
import { addFont, showOptions } from "./options.js";
import { showSchedule } from "./schedule.js";
import { answered, readAgain, showDropZone, showSheet } from "./sheet.js";
import { begin, change, currentWork, desk, insisting, newEvent, note, settled, step, travel } from "./state.js";
import { showTable } from "./tables.js";

const choose = () => chooseFile();

/** @type {(kept: KeptEvent | undefined, games: Listing[], paper: string) => Promise<void>} */
export async function enter(kept, games, paper) {
  begin(kept ?? newEvent());
  desk.games = games;
  fill(byId("event-schedule"));
  fill(byId("event-news"));
  showStart();
  showStep(kept ? "schedule" : "sheet");
  showBar();
  const form = call("event_form", {});
  const first = kept ? upgraded(kept).then(() => travel(0)) : step(() => call("event_start", { options: { paper } }));
  [desk.form] = await Promise.all([form, first]);
  keepEverything();
}

/** An earlier version of the page kept each step as a seating list. The service makes an event of each.
 * @param {KeptEvent} kept */
async function upgraded(kept) {
  if (kept.event_id) return kept;
  /** @type {Schedule[]} */
  const steps = await Promise.all(kept.history.map((work) => call("event_upgrade", { work, printed: kept.printed })));
  const { id, title } = steps[kept.at];
  await keepEvent(Object.assign(kept, { event_id: id, title, history: steps.map(({ work }) => work) }));
  return kept;
}

function showStart() {
  showDropZone({ choose, programme: () => chooseFile("programme"), type: () => showTable() });
}

/** Take a sign-up sheet, a programme, a saved event, a content file or a font.
 * @type {(file: Upload, kind: string) => Promise<void>} */
export async function takeFile(file, kind) {
  await settled();
  if (kind === "font") {
    await addFont(file);
    return void notify(`Matinee will use ${file.name} for letters that its own fonts lack, when you next print.`);
  }
  if (kind === "programme" || (kind === "sheet" && (await call("event_is_programme", { file }))))
    return takeProgramme(file);
  if (kind === "sheet") {
    await showSheet({ file, answers: answered, sheet: "", encoding: "" }, choose, () => showStep("schedule"));
    return showStep("sheet");
  }
  await (["content", "game"].includes(kind) ? change(`event_${kind}`, { file }) : openEvent(file));
  showStep("schedule");
}

/** @param {Upload} file */
async function takeProgramme(file) {
  await change("event_programme", { file });
  await readAgain();
  const isReading = !byId("event-sheet").hidden && byId("event-sheet").querySelector(".sheet-list");
  showStep(isReading ? "sheet" : "schedule");
}

/** A file of an event that the browser has already becomes the next step in that event's history.
 * @param {Upload} file */
async function openEvent(file) {
  /** @type {Opened} */
  const opened = await call("event_open", { file });
  const copies = await Promise.all((await keptEvents()).map((kept) => upgraded(kept).catch(() => kept)));
  const same = copies.filter(({ event_id }) => event_id === opened.schedule.id).sort((a, b) => b.saved - a.saved)[0];
  begin(same ?? { ...newEvent(), printed: opened.printed });
  showStart();
  if (!same) {
    await step(async () => opened.schedule);
    return desk.event.event_id ? note({ filed: filedAs(desk.event) }) : undefined;
  }
  await travel(0);
  showStep("schedule");
  insisting((force) =>
    step(async (event) => {
      /** @type {Opened} */
      const merged = await call("event_replace", { work: currentWork(), printed: event.printed, file, force });
      await note({ printed: merged.printed });
      return merged.schedule;
    }),
  ).catch(report);
}

/** @param {"sheet" | "schedule"} name */
function showStep(name) {
  for (const each of ["sheet", "schedule"]) {
    byId(`event-${each}`).hidden = each !== name;
    byId(`step-${each}`).setAttribute("aria-pressed", String(each === name));
  }
  byId("event-news").hidden = name !== "schedule";
  if (!(document.activeElement instanceof HTMLElement && document.activeElement.offsetParent))
    byId(`step-${name}`).focus();
}

function showBar() {
  const { event, schedule } = desk;
  const title = schedule?.title || "Box office";
  fill(byId("event-title"), title);
  document.title = `${title} · Matinee`;
  fill(byId("event-file-state"), Boolean(event.event_id) && fileState(event));
  enable("event-undo", event.at > 0);
  enable("event-redo", event.at < event.history.length - 1);
  for (const id of ["event-save", "event-print"]) enable(id, Boolean(schedule?.slots.length));
}

async function save() {
  sendTyping();
  await settled();
  if (!desk.schedule?.slots.length) return;
  const filed = filedAs(desk.event);
  download("event.matinee", await call("event_save", { work: currentWork(), printed: desk.event.printed }));
  await note({ filed });
  showStep("schedule");
  fill(byId("event-news"), make("p", {}, `The event is saved as event.matinee. ${desk.schedule.holds}`));
}

byId("step-sheet").onclick = () => readAgain().then(() => showStep("sheet"));
byId("step-schedule").onclick = () => showStep("schedule");
byId("event-options").onclick = () => settled().then(showOptions);
byId("event-undo").onclick = () => travel(-1).catch(report);
byId("event-redo").onclick = () => travel(1).catch(report);
byId("event-save").onclick = () => save().catch(report);
byId("event-print").onclick = showBuilding;
addEventListener("event-noted", () => byId("event").hidden || showBar());
addEventListener("table-typed", () => showStep("schedule"));
addEventListener("schedule-changed", () => {
  if (byId("event").hidden) return;
  if (desk.event.event_id) history.replaceState(null, "", `#event/${desk.event.id}`);
  showSchedule(() => chooseFile("programme"));
  showBar();
});
