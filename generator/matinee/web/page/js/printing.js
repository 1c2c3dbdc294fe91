// The Print dialog: which pieces, how many sheets, how to set the printer, and the files.

import { Field, sendTyping } from "./controls.js";
import { button, byId, fill, make, showDialog, tucked } from "./dom.js";
import { call, report } from "./engine.js";
import { download } from "./files.js";
import { showProgress } from "./notices.js";
import { explain, OptionField } from "./options.js";
import { notePlayed } from "./played.js";
import { notePrinted } from "./reprint.js";
import { session, setPrinting, settled, watch } from "./session.js";

/** @type {Record<string, string[]>} */
const STOCKS = {
  paper: ["sheet of paper", "sheets of paper"],
  card: ["sheet of card", "sheets of card"],
  roll: ["poster", "posters"],
};
const WHOLE_KIT = ["pdf", "folder", "reprint"]; // after any of these calls, the user has every page as it now is
const counts = make("ul", { class: "counts", "aria-live": "polite" });
const setting = make("p", { class: "hint" });

/** @param {Catalogue} catalogue */
export async function showPrinting(catalogue) {
  sendTyping();
  await settled();
  const { view } = session;
  if (!view) return;
  const extras = catalogue.extras.map((control) => new OptionField(control, "printing"));
  for (const field of extras) field.follow(view, "");
  const drafts = Object.keys(session.project.drafts);
  const unmended = view.parts.find(({ path }) => drafts.some((draft) => draft.startsWith(`${path}/`)));
  const actions = make(
    "div",
    { class: "stack" },
    unmended &&
      make("p", { class: "fault" }, `An edit to ${unmended.title} still needs mending, so it won’t be printed.`),
    reprintOffer(),
    counts,
    setting,
    navigator.pdfViewerEnabled && button("Print now", "ticket", () => withFile("pdf", print)),
    button("Download the PDF", navigator.pdfViewerEnabled ? "plain" : "ticket", () => save("pdf", `${view.name}.pdf`)),
    handouts(view),
    tucked(
      "A box for the cards",
      make(
        "p",
        { class: "help" },
        "Print this tuck box on card, then cut, fold and glue it. It is sized to this kit’s cards",
        view.work.printing.large_print ? " in ordinary print, so the large-print cards won’t fit." : ".",
      ),
      button("Download the box", "plain", () => save("box", `${view.name}-box.pdf`)),
    ),
    tucked(
      "The whole folder",
      make(
        "p",
        { class: "help" },
        "The zip has the PDF, a separate file for each printing job, and the kit to open again.",
      ),
      ...extras.map((field) => field.element),
      button("Download the zip", "plain", () => save("folder", `${view.name}.zip`)),
    ),
    tucked(
      "Check your printer",
      make(
        "p",
        { class: "help" },
        "This two-sided sheet shows whether your printer keeps sizes true, and lines up card backs.",
      ),
      button("Download the calibration sheet", "plain", () => save("calibration", "calibration.pdf")),
    ),
  );
  showDialog("Print your kit", make("div", { class: "columns" }, actions, pieceTicks(view)));
  showCounts(view);
}

/** @param {View} view */
function handouts(view) {
  const help = "Each player gets a PDF of their own pages and the rules, to send ahead or read on a phone.";
  const singles = make("div", { class: "row" });
  const section = tucked(
    "Handouts for the players",
    make("p", { class: "help" }, help),
    button("Download all the handouts", "plain", () => save("handouts", `${view.name}-handouts.zip`)),
    singles,
  );
  /** @param {string[]} files */
  const offer = (files) =>
    fill(singles, ...files.map((file) => button(file, "chip", () => save("handout", file, { file }))));
  section.ontoggle = () => section.open && call("handout_names", { work: view.work }).then(offer, report);
  return section;
}

/** It shows only while reprint.js has words for it. */
function reprintOffer() {
  const since = () => ({ printed: session.project.printed });
  return make(
    "div",
    { class: "stack reprint" },
    make("p", { class: "changed-words" }, byId("changed").querySelector("p")?.textContent),
    navigator.pdfViewerEnabled &&
      button("Print only those pages", "plain solid", () => withFile("reprint", print, since())),
    button("Download reprint.pdf", "plain", () => save("reprint", "reprint.pdf", since())),
  );
}

/** @param {View} view */
function pieceTicks(view) {
  const fields = view.pieces.map(({ id, title, use, need, stock, pages }) => {
    const label = need === "essential" ? title : `${title} (${need})`;
    const help = stock === "card" ? `${use} On card.` : use;
    /** @type {Field} */
    const field = new Field({ name: `piece-${id}`, label, kind: "switch", value: Boolean(pages), help }, async () => {
      const skip = view.pieces.filter((_, n) => !fields[n].value).map((piece) => piece.id);
      await explain(field, setPrinting({ skip }));
      if (field.fault.textContent) /** @type {HTMLInputElement} */ (field.input).checked = !field.value;
    });
    return field;
  });
  return make(
    "fieldset",
    { class: "pieces" },
    make("legend", {}, make("h3", {}, "What to print")),
    ...fields.map((each) => each.element),
  );
}

/** @param {View} view */
function showCounts(view) {
  const items = Object.entries(view.sheets).map(([stock, sheets]) =>
    make("li", {}, make("strong", {}, String(sheets)), ` ${STOCKS[stock][sheets === 1 ? 0 : 1]}`),
  );
  fill(counts, ...items);
  fill(
    setting,
    "Set your printer to ",
    make("strong", {}, view.setting),
    ". Choose “Actual size”, and not “Fit to page”.",
    "card" in view.sheets && " If you have no card, plain paper will do.",
  );
}
watch(showCounts);

/** @type {(name: string, use: (data: ArrayBuffer) => void, more?: object) => Promise<void>} */
async function withFile(name, use, more) {
  showProgress("Making your file…");
  await settled();
  const { project, view } = session;
  try {
    if (!view) return;
    use(await call(name, { work: view.work, ...more }));
    if (name === "reprint") byId("dialog").querySelector("button")?.focus(); // its own button is about to go
    if (WHOLE_KIT.includes(name)) await notePrinted(project, view);
    if ([...WHOLE_KIT, "handouts", "handout"].includes(name)) await notePlayed({ ...view, kit: view.work.kit });
  } catch (error) {
    report(error);
  } finally {
    showProgress("");
  }
}

/** @type {(name: string, file: string, more?: object) => Promise<void>} */
function save(name, file, more) {
  return withFile(name, (data) => download(file, data), more);
}

/** @param {ArrayBuffer} pdf */
function print(pdf) {
  document.querySelector(".print-frame")?.remove();
  const src = URL.createObjectURL(new Blob([pdf], { type: "application/pdf" }));
  const frame = make("iframe", { src, class: "print-frame", title: "The PDF to print", tabindex: -1 });
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      open(src); // some browsers keep their PDF viewer out of a page's reach, and it has its own Print button
    }
  };
  document.body.append(frame);
}
