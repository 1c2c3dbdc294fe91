// A field for each of a pack's options.

import { Field } from "../controls.js";
import { make, showDialog, tucked } from "../dom.js";
import { call } from "../engine.js";
import { withFont } from "../files.js";
import { explain } from "../options.js";
import { fontChooser } from "../setup.js";
import { change, currentWork, desk } from "./state.js";

/** @param {(work: EventWork) => EventWork} altered */
async function alter(altered) {
  if (desk.schedule) return change("event_show", (work) => ({ work: altered(work) }));
  await call("event_check", { options: altered(currentWork()).options });
  desk.event.history = [altered(currentWork())];
}

/** @type {(name: string, value: unknown) => Promise<void>} */
const setOption = (name, value) =>
  alter((work) => ({ ...work, options: { ...work.options, [name]: value === "" ? null : value } }));

const fontField = fontChooser(addFont, (id) => setFonts(currentWork().fonts.filter((each) => each !== id)));

/** @param {string[]} fonts */
async function setFonts(fonts) {
  await alter((work) => ({ ...work, fonts }));
  await fontField.show(fonts);
}

/** @param {Upload} file */
export async function addFont(file) {
  await setFonts(await withFont(file, currentWork().fonts));
}

/** @param {Control} control */
function optionField(control) {
  const value = currentWork().options[control.name] ?? control.value;
  /** @type {Field} */
  const field = new Field({ ...control, name: `event-${control.name}` }, (typed) =>
    explain(field, setOption(control.name, typed)),
  );
  field.show(value);
  return field.element;
}

function seedField() {
  const help = "These words decide every roll. If you change them, every table has to be printed again.";
  /** @type {Field} */
  const field = new Field(
    { name: "event-seed", label: "Seed", kind: "text", help, value: currentWork().seed },
    (seed) =>
      explain(
        field,
        change("event_show", (work) => ({ work: { ...work, seed } })),
      ),
  );
  return field.element;
}

export function showOptions() {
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
        desk.schedule && make("p", { class: "hint" }, hint),
        desk.schedule && seedField(),
        ...others.map(([title, controls]) => tucked(title, ...controls.map(optionField))),
        fontField.element,
      ),
    ),
  );
}
