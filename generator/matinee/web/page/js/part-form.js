// The form for one part of the kit.

import { fill, make, tucked } from "./dom.js";
import { Entry, following, refusals, wayBack } from "./entries.js";

const MOST_OPEN = 6; // a longer list starts tucked away

export class PartForm {
  /** @type {Map<string, Entry>} */
  fields = new Map();

  /** @param {string} part
   * @param {Control[]} controls
   * @param {(control: Control) => Child} rerollButton */
  constructor(part, controls, rerollButton) {
    this.part = part;
    this.rerollButton = rerollButton;
    this.element = make("div", { class: "stack" }, faultAt(part), ...controls.map((each) => this.#build(each)));
    this.revealFaults();
  }

  /** Take in the kit's new values without making the form again, which would move the cursor.
   * @param {Control[]} controls */
  update(controls) {
    for (const control of controls) {
      const field = this.fields.get(control.name);
      if (field) field.control = control;
      this.update(control.children);
    }
  }

  revealFaults() {
    for (const fault of this.element.querySelectorAll(".fault:not(:empty)")) openAround(fault);
  }

  /** @param {Control} control
   * @returns {Child} */
  #build(control) {
    const reroll = control.rerolls && this.rerollButton(control);
    if (control.kind === "group") return control.children.length > 0 && this.#group(control, reroll);
    const field = new Entry(control, `values/${control.name}`, reroll);
    // The kit takes what is typed a moment before this form hears of it.
    field.input.addEventListener("input", () => Object.assign(field.control, { value: field.value }));
    this.fields.set(control.name, field);
    return field.element;
  }

  /** @param {Control} group
   * @param {Child} reroll */
  #group(group, reroll) {
    const { name, label, children } = group;
    const allNumbers = children.every(({ kind }) => kind === "whole");
    const shown = children.map((each) =>
      allNumbers ? { ...each, label: each.label.replace(/.* (?=\d+$)/, "") } : each,
    );
    const fields = make("div", { class: allNumbers ? "numbers" : "stack" }, ...shown.map((each) => this.#build(each)));
    const row = make("div", { class: "stack" }, fields, reroll && make("div", { class: "row" }, reroll));
    if (allNumbers) return make("fieldset", {}, make("legend", {}, label), faultAt(name), row);
    const isShortList = children.length <= MOST_OPEN && /\/1$/.test(children[0].name);
    if (isShortList && children.every(({ kind }) => kind !== "group"))
      return make("div", { class: "stack" }, faultAt(name), row);
    return tucked(label, faultAt(name), row);
  }
}

/** Make the place for a fault that belongs to several fields, such as stats that don't add up.
 * @param {string} path */
function faultAt(path) {
  const fault = make("p", { class: "fault", role: "alert", id: `field-${path}-fault` });
  const back = make("div", { class: "way-back" });
  return following(make("div", { class: "group-fault" }, fault, back), () => {
    const refused = refusals().find(({ key }) => key === `values/${path}`);
    if (fault.textContent !== (refused?.message ?? "")) fill(fault, refused?.message);
    fill(back, refused && wayBack(refused));
  });
}

/** @param {Element | null | undefined} element */
export function openAround(element) {
  for (let holder = element?.closest("details"); holder; holder = holder.parentElement?.closest("details"))
    holder.open = true;
}
