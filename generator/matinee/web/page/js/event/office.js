// The box office: the screen for a convention. It is loaded only when somebody goes there.

import { sendTyping } from "../controls.js";
import { byId, enable, fill } from "../dom.js";
import { call, report } from "../engine.js";
import { chooseFile, download, FONT } from "../files.js";
import { notify } from "../notices.js";
import { keepEverything } from "../offline.js";
import { showBuilding } from "./building.js";
import { addFont, showOptions } from "./options.js";
import { showSchedule } from "./schedule.js";
import { showDropZone, showSheet } from "./sheet.js";
import { currentWork, desk, newEvent, settled, travel } from "./state.js";

const choose = () => chooseFile(takeFile);

/** @type {(kept: KeptEvent | undefined, games: Listing[], paper: string) => Promise<void>} */
export async function enter(kept, games, paper) {
  Object.assign(desk, { event: kept ?? newEvent({ paper }), schedule: null, reading: null, games });
  fill(byId("event-schedule"));
  fill(byId("event-news"));
  showDropZone(choose);
  showStep(kept ? "schedule" : "sheet");
  showBar();
  desk.form = await call("event_form", {});
  await travel(0);
  keepEverything();
}

/** Take a sign-up sheet, a saved event or a font.
 * @param {Upload} file */
export async function takeFile(file) {
  if (FONT.test(file.name)) {
    await addFont(file);
    return void notify(`Matinee will use ${file.name} for letters that its own fonts lack, when you next print.`);
  }
  if (!/\.matinee(\.zip)?$/i.test(file.name)) {
    await showSheet({ file, columns: {}, sheet: "", encoding: "", leave_out: [] }, choose, () => showStep("schedule"));
    return showStep("sheet");
  }
  const { schedule, is_printed } = await call("event_open", { file });
  desk.event = { ...newEvent({}), history: [schedule.work], printed: is_printed ? file.data : "" };
  showDropZone(choose);
  await travel(0);
  showStep("schedule");
}

/** @param {"sheet" | "schedule"} step */
function showStep(step) {
  for (const each of ["sheet", "schedule"]) {
    byId(`event-${each}`).hidden = each !== step;
    byId(`step-${each}`).setAttribute("aria-pressed", String(each === step));
  }
  byId("event-news").hidden = step !== "schedule";
  if (!(document.activeElement instanceof HTMLElement && document.activeElement.offsetParent))
    byId(`step-${step}`).focus();
}

function showBar() {
  const { event, schedule } = desk;
  const title = String(currentWork().options.event || "Box office");
  fill(byId("event-title"), title);
  document.title = `${title} · Matinee`;
  enable("event-undo", event.at > 0);
  enable("event-redo", event.at < event.history.length - 1);
  for (const id of ["step-schedule", "event-save", "event-print"]) enable(id, Boolean(schedule));
}

async function save() {
  sendTyping();
  await settled();
  if (desk.schedule)
    download("event.matinee", await call("event_save", { work: currentWork(), printed: desk.event.printed }));
}

byId("step-sheet").onclick = () => showStep("sheet");
byId("step-schedule").onclick = () => desk.schedule && showStep("schedule");
byId("event-options").onclick = () => Object.keys(desk.form.groups).length && showOptions();
byId("event-undo").onclick = () => travel(-1).catch(report);
byId("event-redo").onclick = () => travel(1).catch(report);
byId("event-save").onclick = () => save().catch(report);
byId("event-print").onclick = showBuilding;
addEventListener("schedule-changed", () => {
  if (byId("event").hidden) return;
  history.replaceState(null, "", `#event/${desk.event.id}`);
  showSchedule();
  showBar();
});
