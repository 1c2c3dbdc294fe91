// The sign-up sheet as it was read: a menu over each column, and each fault beside its row.

import { Field } from "../controls.js";
import { button, byId, fill, make, tucked } from "../dom.js";
import { call, report } from "../engine.js";
import { showOptions } from "./options.js";
import { change, currentWork, desk, insisting } from "./state.js";

/** Show the sheet as it reads now, since the event's games and people may have changed.
 * @type {() => Promise<void>} */
export let readAgain = async () => {};

/** The answers so far, which still hold if the sheet is mended and dropped again.
 * @type {Reading["answers"]} */
export let answered = {};

const PRIVATE = "Your sign-up sheet never leaves this computer. It is read here, and no e-mail address is kept.";
/** @type {Record<string, string>} */
const KINDS = { fault: "Fault", warning: "Warning", "left-out": "Left out" };

/** @param {Record<"choose" | "programme" | "type", () => void>} ways */
export function showDropZone({ choose, programme, type }) {
  readAgain = async () => {};
  answered = {};
  const zone = make(
    "div",
    { class: "drop-zone" },
    make("h2", {}, "Drop your sign-up sheet here"),
    make(
      "p",
      {},
      "Use the CSV, Excel or ODS file just as your form, ticket shop or spreadsheet saved it. Only a column of names is needed. You can also drop a saved event.",
    ),
    button("Choose a file", "ticket", choose),
    make("p", { class: "hint" }, PRIVATE),
  );
  const others = make(
    "div",
    { class: "row heading other-games" },
    make(
      "div",
      {},
      make("h2", {}, "Are you running other games too?"),
      make(
        "p",
        {},
        "Start with your programme, which lists each table’s game, time, GM, seats and room. You need no sign-up sheet.",
      ),
    ),
    make(
      "div",
      { class: "row" },
      button("Choose a programme", "plain", programme),
      button("Type in the tables", "plain", type),
    ),
  );
  fill(byId("event-sheet"), zone, others);
}

/** @type {(reading: Reading, choose: () => void, seated: () => void) => Promise<void>} */
export async function showSheet(reading, choose, seated) {
  answered = reading.answers; // at once, so that a file or an answer that comes during this call builds on it
  /** @type {SheetView} */
  const view = await call("event_read", { work: currentWork(), reading });
  /** @param {Partial<Reading>} choices */
  const reread = (choices) => showSheet({ ...reading, answers: answered, ...choices }, choose, seated).catch(report);
  readAgain = () => reread({});
  /** @type {(id: string, value: string) => void} */
  const answer = (id, value) => reread({ answers: { ...answered, [id]: value } });
  /** @param {boolean} afresh */
  const seat = (afresh) => insisting((force) => change("event_merge", { reading, afresh, force })).then(seated, report);
  const isNewer = Boolean(desk.schedule?.has_sheet);
  const go = button(isNewer ? "Bring in the changes" : "Seat everyone", "ticket", () => seat(false));
  const afresh = button("Seat everyone afresh", "plain", () => seat(true));
  go.disabled = afresh.disabled = view.faults + view.questions.length > 0;
  const verdict = view.faults
    ? `The sheet has ${view.faults} ${view.faults === 1 ? "fault" : "faults"}. Correct a column from its menu, or mend the file and drop it again.`
    : view.questions.length
      ? `Please answer ${view.questions.length === 1 ? "this question" : "these questions"} first. The likeliest answer comes first.`
      : `The sheet has ${view.people} ${view.people === 1 ? "person" : "people"}. Check that each column’s menu says what the column holds.`;
  const focused = document.activeElement?.id;
  const scrolled = document.querySelector(".sheet-list")?.scrollLeft ?? 0;
  const wasOpen = Boolean(byId("event-sheet").querySelector("details")?.open);
  const more = tucked(
    "How the sheet was read",
    ...view.reading.map((line) => make("p", { class: "small lines" }, line)),
    ...readingFields(view, reading, reread),
  );
  more.open = wasOpen || view.reading.some((line) => line.includes("\n")); // which lists people's notes
  fill(
    byId("event-sheet"),
    make(
      "div",
      { class: "row heading" },
      make("div", {}, make("h2", {}, reading.file.name), make("p", { role: "status" }, verdict)),
      make(
        "div",
        { class: "row" },
        button("Choose another file", "link", choose),
        Object.keys(reading.answers).length > 0 && button("Forget my answers", "link", () => reread({ answers: {} })),
        button("Tables and seats", "plain", showOptions),
        isNewer && afresh,
        go,
      ),
    ),
    ...view.questions.map((question) => questionOf(question, answer)),
    ...view.notes.map(noteOf),
    ...view.lists.map((list, n) => tableOf(list, n, answer)),
    more,
    make("p", { class: "hint" }, PRIVATE),
  );
  document.querySelector(".sheet-list")?.scrollTo(scrolled, 0);
  if (focused) document.getElementById(focused)?.focus();
}

/** @param {Note} note */
const noteOf = ({ kind, message }) =>
  make("p", { class: `note ${kind}-note` }, make("strong", {}, `${KINDS[kind]}: `), message);

/** @type {(question: SheetQuestion, answer: (id: string, value: string) => void) => HTMLElement} */
function questionOf({ id, text, cells, replies }, answer) {
  const buttons = replies.map(({ value, label }, n) =>
    button(label, n ? "plain" : "plain likeliest", () => answer(id, value)),
  );
  return make(
    "section",
    { class: "note question", "aria-label": "Question" },
    make("p", {}, make("strong", {}, text), " ", cells),
    make("div", { class: "row" }, ...buttons),
  );
}

/** @type {(view: SheetView, reading: Reading, reread: (choices: Partial<Reading>) => void) => Child[]} */
function readingFields(view, reading, reread) {
  const tabs = { "": "Work it out", ...Object.fromEntries(view.tabs.map((tab) => [tab, tab])) };
  const encodings = ["cp1252", "cp1250", "cp1251", "cp1253", "mac_roman", "shift_jis", "gb18030", "utf-8"];
  const choices = { "": "Work it out", ...Object.fromEntries(encodings.map((name) => [name, name])) };
  const help = "If accents look wrong in a text file, try another.";
  return [
    view.tabs.length > 1 &&
      new Field({ name: "sheet", label: "Tab", kind: "choice", choices: tabs, value: reading.sheet }, (sheet) =>
        reread({ sheet: String(sheet) }),
      ).element,
    new Field(
      { name: "encoding", label: "Encoding", kind: "choice", choices, help, value: reading.encoding },
      (encoding) => reread({ encoding: String(encoding) }),
    ).element,
  ];
}

/** @type {(list: SheetList, n: number, answer: (id: string, value: string) => void) => HTMLElement} */
function tableOf(list, n, answer) {
  const heads = list.columns.map(({ id, letter, heading, field }) => {
    const options = Object.entries(desk.form.fields).map(([value, label]) =>
      make("option", { value, selected: value === field }, label),
    );
    const menu = make(
      "select",
      { id: `column-${n}-${letter}`, "aria-label": `Column ${letter}, ${heading}, holds` },
      ...options,
    );
    menu.onchange = () => answer(id, menu.value);
    return make("th", { scope: "col" }, make("span", {}, `${letter}  ${heading}`), Boolean(field) && menu);
  });
  const rows = list.rows.flatMap(({ number, cells, notes }) => {
    const shown = list.columns.map(({ field }, at) =>
      make("td", { class: field === "ignore" && "ignored", dir: "auto" }, cells[at] ?? ""),
    );
    const row = make(
      "tr",
      { class: notes[0] && `${notes[0].kind}-note` },
      make("th", { scope: "row" }, String(number)),
      ...shown,
    );
    return notes.length
      ? [row, make("tr", { class: "notes" }, make("td", { colspan: heads.length + 1 }, ...notes.map(noteOf)))]
      : [row];
  });
  const caption = [list.tab, list.more && `${list.more} more rows were read, and are not shown.`]
    .filter(Boolean)
    .join(" · ");
  return make(
    "section",
    { class: "sheet-list", tabindex: 0, "aria-label": `List ${n + 1}` },
    make(
      "table",
      {},
      Boolean(caption) && make("caption", {}, caption),
      make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Row"), ...heads)),
      make("tbody", {}, ...rows),
    ),
  );
}
