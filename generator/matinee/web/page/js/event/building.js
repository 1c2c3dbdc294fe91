// The Print dialog for an event: building a table at a time, and then the files.

import { button, byId, fill, make, showDialog } from "../dom.js";
import { call, Refusal, report } from "../engine.js";
import { download } from "../files.js";
import { newId } from "../shelf.js";
import { currentWork, desk, insisting, note, settled } from "./state.js";

export async function showBuilding() {
  await settled();
  if (!desk.schedule?.slots.length) return;
  const body = make("div", { class: "stack" });
  showDialog("Print the event", body);
  if (!desk.event.printed) return build(body, false);
  fill(
    body,
    make("p", {}, "This event has been printed before, so you may need only the pages that have changed since then."),
    make(
      "div",
      { class: "row" },
      button("Only the changes", "ticket", () => build(body, true)),
      button("The whole pack", "plain", () => build(body, false)),
    ),
  );
  body.querySelector("button")?.focus();
}

/** Closing the dialog cancels the build.
 * @type {(body: HTMLElement, onlyChanges: boolean) => Promise<void>} */
async function build(body, onlyChanges) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const { event } = desk;
  const name = newId();
  const args = { build: name, work: currentWork(), printed: event.printed, only_changes: onlyChanges };
  const words = make("p", { id: "build-words" }, "Rolling each table’s kit…");
  const bar = make("progress", { max: 1, "aria-labelledby": "build-words" });
  const cancel = button("Cancel", "plain", () => dialog.close());
  fill(body, words, bar, make("div", { class: "row" }, cancel));
  cancel.focus();
  /** @param {boolean} force */
  const takeSteps = async (force) => {
    while (dialog.open && body.isConnected) {
      /** @type {Build} */
      const step = await call("event_build", { ...args, force });
      if (step.event) return showFiles(body, step, name);
      bar.value = step.done / step.total;
      const tables = step.total - 1;
      fill(words, step.done < tables ? `Drawing table ${step.done + 1} of ${tables}…` : "Putting the files together…");
    }
    if (!dialog.open) await call("event_cancel", {});
  };
  try {
    await insisting(takeSteps);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(body, make("p", { class: "fault", role: "alert" }, error.message));
  }
}

/** @type {(body: HTMLElement, built: Build, name: string) => void} */
function showFiles(body, built, name) {
  // A build counts only once its pages are downloaded, so one that is never used hides no change.
  let isPrinted = false;
  const keepBuild = () => isPrinted || note({ printed: built.event });
  const markPrinted = async () => {
    /** @type {Opened} */
    const { printed } = await call("event_printed", { printed: built.event });
    isPrinted = true;
    await note({ printed });
    fill(done, make("p", { role: "status" }, "The next reprint will have only what changes from now on."));
  };
  const done = make(
    "div",
    { class: "row" },
    button("I have printed these", "plain", () => markPrinted().catch(report)),
    make("p", { class: "help" }, "Until you press this, every reprint has these pages too."),
  );
  const files = built.downloads.map(({ file, title, about, prints }) => {
    const get = async () => {
      download(file, await call("event_download", { build: name, file }));
      if (prints) await keepBuild();
    };
    return make(
      "li",
      {},
      button(title, prints ? "ticket" : "plain", () => get().catch(report)),
      make("p", {}, about),
    );
  });
  fill(
    body,
    make(
      "p",
      { role: "status" },
      "Your files are ready to download. Print them at “Actual size”, and then save the event for the day.",
    ),
    make("ul", { class: "downloads" }, ...files),
    ...built.changes.map((line) => make("p", { class: "note" }, line)),
    built.changes.length > 0 && done,
    ...built.warnings.map((line) => make("p", { class: "note warning-note" }, line)),
  );
  body.querySelector("button")?.focus();
}
