// A field for each of a pack's options.

import { Field, sendTyping } from "../controls.js";
import { button, byId, fill, guardDialog, make, showDialog, tucked } from "../dom.js";
import { call, explain, report } from "../engine.js";
import { chooseFile, withFont } from "../files.js";
import { fontChooser } from "../setup.js";
import { change, currentWork, desk, insisting, settled, step } from "./state.js";

const contentField = make("div", { class: "stack" });
addEventListener("schedule-changed", showContent);
const fontField = fontChooser((id) => setFonts(currentWork().fonts.filter((each) => each !== id)));

/** @param {string[]} fonts */
async function setFonts(fonts) {
  await step(() => call("event_show", { work: { ...currentWork(), fonts } }));
  await fontField.show(fonts);
}

/** @param {Upload} file */
export async function addFont(file) {
  await setFonts(await withFont(file, currentWork().fonts));
}

/** @param {Control} control */
function optionField(control) {
  /** @type {Field} */
  const field = new Field({ ...control, name: `event-${control.name}` }, (typed) =>
    explain(field, change("event_option", { name: control.name, value: typed === "" ? null : typed })),
  );
  field.show(desk.schedule?.options[control.name] ?? control.value);
  return field.element;
}

function seedField() {
  const help = "These words decide every roll. If you change them, every table has to be printed again.";
  /** @type {(seed: unknown) => Promise<void>} */
  const setSeed = (seed) =>
    insisting((force) => change("event_seed", { seed, is_printed: Boolean(desk.event.printed), force }));
  /** @type {Field} */
  const field = new Field(
    { name: "event-seed", label: "Seed", kind: "text", help, value: desk.schedule?.seed },
    (seed) => explain(field, setSeed(seed)),
  );
  return field.element;
}

function showContent() {
  const name = desk.schedule?.content;
  const help = "A content file adds your own entries to the tables that play its game. Those tables are rolled again.";
  return fill(
    contentField,
    make("p", { class: "help" }, name ? `${name} is in use.` : help),
    name
      ? button("Remove own content", "link", () => change("event_content", { file: null }).catch(report))
      : button("Add own content", "plain", () => chooseFile("content")),
  );
}

/** The dialog stays open while a field has a value that was refused, so that it is not taken for one that counts. */
async function allAccepted() {
  sendTyping();
  await settled();
  await new Promise(requestAnimationFrame); // a field hears of its refusal just after the change has settled
  const refused = byId("dialog").querySelector("[aria-invalid=true]");
  refused?.closest("details")?.setAttribute("open", "");
  if (refused instanceof HTMLElement) refused.focus();
  return !refused;
}

export function showOptions() {
  if (!desk.schedule || !Object.keys(desk.form.groups).length) return;
  const [[, main], ...others] = Object.entries(desk.form.groups);
  const hint = "People who have a seat keep it when you change these. To seat everyone afresh, go back to Sign-ups.";
  fontField.show(currentWork().fonts);
  showDialog(
    "Options",
    make(
      "div",
      { class: "columns" },
      make("div", { class: "stack" }, ...main.map(optionField)),
      make(
        "div",
        { class: "stack" },
        desk.schedule.has_sheet && make("p", { class: "hint" }, hint),
        seedField(),
        ...others.map(([title, controls]) => tucked(title, ...controls.map(optionField))),
        showContent(),
        fontField.element,
      ),
    ),
  );
  guardDialog(allAccepted);
}
