// The Print dialog: which pieces, how many sheets, how to set the printer, and the files.

import { Field } from "./controls.js";
import { button, byId, fill, make, showDialog, tucked } from "./dom.js";
import { call, report } from "./engine.js";
import { Entry, following, refusalList, shownValue } from "./entries.js";
import { download } from "./files.js";
import { showProgress } from "./notices.js";
import { notePlayed } from "./played.js";
import { notePrinted } from "./reprint.js";
import { enter, note, session, settled, watch } from "./session.js";
import { optionField } from "./setup.js";

/** @type {Record<string, string[]>} */
const STOCKS = {
  paper: ["sheet of paper", "sheets of paper"],
  card: ["sheet of card", "sheets of card"],
  roll: ["poster", "posters"],
};
const WHOLE_KIT = ["pdf", "folder"]; // after either of these calls, the user has every page as it now is
// Only Chromium on a computer is known to print a PDF from a frame. Safari prints it blank, or only its first page.
const printsFrames = navigator.pdfViewerEnabled && /** @type {any} */ (navigator).userAgentData?.mobile === false;
const counts = make("ul", { class: "counts", "aria-live": "polite" });
const setting = make("p", { class: "hint" });

/** @param {Catalogue} catalogue */
export async function showPrinting(catalogue) {
  await settled();
  const { view } = session;
  if (!view) return;
  const ink = catalogue.printing.filter(({ name }) => name === "ink");
  const saveButton = button("Download the PDF", printsFrames ? "plain" : "ticket", () =>
    save("pdf", `${view.name}.pdf`),
  );
  const printButton = printsFrames && button("Print now", "ticket", () => withFile("pdf", print));
  const choices = make(
    "div",
    { class: "stack" },
    refusalList("These are not in the kit, and won’t be printed until you mend them:"),
    reprintOffer(),
    ...ink.map((control) => new Entry({ ...control, name: "print-ink" }, "printing/ink").element),
    essentialsTick(),
    setting,
    handouts(view),
    tucked(
      "A box for the cards",
      make(
        "p",
        { class: "help" },
        "Print this tuck box on card, then cut, fold and glue it. It is sized to this kit’s cards.",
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
      ...catalogue.extras.map((control) => optionField("printing", control)),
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
  showDialog(
    "Print your kit",
    make("div", { class: "columns" }, choices, pieceTicks(view)),
    make("div", { class: "print-bar" }, counts, printButton, saveButton),
  );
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
    printsFrames && button("Print only those pages", "plain solid", () => withFile("reprint", print, since())),
    button("Download reprint.pdf", "plain", () => save("reprint", "reprint.pdf", since())),
    button("I have printed these", "link", () => {
      byId("dialog").querySelector("button")?.focus(); // this button is about to go
      return session.view && notePrinted(session.view).catch(report);
    }),
  );
}

/** @param {string} name */
const piecesIn = (name) => [shownValue(`printing/${name}`) ?? []].flat().flatMap((each) => String(each).split(","));

function essentialsTick() {
  const help = "Leave out every piece that a table can play without.";
  const field = new Field({ name: "essentials", label: "Essentials only", kind: "switch", help }, (on) =>
    enter({ "printing/only": on ? ["essentials"] : [], "printing/skip": [] }),
  );
  return following(field.element, () => field.put(piecesIn("only").includes("essentials")));
}

/** @param {View} view */
function pieceTicks(view) {
  const lacking = make("p", { class: "hint", role: "status" });
  const fields = view.pieces.map(({ id, title, use, need, stock }) => {
    const label = need === "essential" ? title : `${title} (${need})`;
    const help = stock === "card" ? `${use} On card.` : use;
    /** @type {Field} */
    const field = new Field({ name: `piece-${id}`, label, kind: "switch", help }, () => {
      const skip = view.pieces.filter((_, n) => !fields[n].value).map((piece) => piece.id);
      enter({ "printing/skip": skip, "printing/only": [] });
    });
    following(field.element, () => {
      const only = piecesIn("only");
      const isChosen = !only.length || only.includes(id) || (only.includes("essentials") && need === "essential");
      field.put(isChosen && !piecesIn("skip").includes(id));
    });
    return field;
  });
  return make(
    "fieldset",
    { class: "pieces" },
    make("legend", {}, make("h3", {}, "What to print")),
    ...fields.map((each) => each.element),
    following(lacking, () => {
      const needed = view.pieces.filter(({ need }, n) => need === "essential" && !fields[n].value);
      lacking.textContent = needed.length ? `The table will lack: ${needed.map(({ title }) => title).join(", ")}.` : "";
    }),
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
    !printsFrames && " Open the downloaded PDF to print it.",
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
    if (project !== session.project) return;
    if (name === "folder") note((kept) => Object.assign(kept, { filed: view.work.kit }));
    if (WHOLE_KIT.includes(name)) await notePrinted(view);
    if ([...WHOLE_KIT, "reprint", "handouts", "handout"].includes(name))
      await notePlayed({ ...view, kit: view.work.kit });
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
