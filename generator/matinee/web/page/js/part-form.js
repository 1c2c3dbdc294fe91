// The form for one part of the kit. What is typed stays as a draft until the service accepts it.

import { Field } from "./controls.js";
import { button, fill, make, tucked } from "./dom.js";
import { call, Refusal } from "./engine.js";
import { change, session } from "./session.js";
import { keepKit } from "./shelf.js";

export const EDITING = "edit ";
const MOST_OPEN = 6; // a longer list starts tucked away

export class PartForm {
  /** @type {Map<string, Field>} */
  fields = new Map();
  /** @type {Map<string, HTMLElement>} */
  #faults = new Map();

  /** @param {string} part
   * @param {Control[]} controls
   * @param {(control: Control) => Child} rerollButton
   * @param {() => void} giveUp */
  constructor(part, controls, rerollButton, giveUp) {
    this.wayBack = button("Go back to the last good version", "link small", giveUp);
    this.part = part;
    this.rerollButton = rerollButton;
    this.element = make("div", { class: "stack" }, this.#faultAt(part), ...controls.map((each) => this.#build(each)));
    for (const [path, value] of Object.entries(this.#drafts())) this.fields.get(path)?.show(value);
    this.#send();
  }

  /** Give up the drafts at or below a path.
   * @param {string} path */
  discard(path) {
    for (const name of Object.keys(this.#drafts())) {
      if (`${name}/`.startsWith(`${path}/`)) delete session.project.drafts[name];
    }
    keepKit(session.project);
  }

  #drafts() {
    return Object.fromEntries(Object.entries(session.project.drafts).filter(([path]) => this.fields.has(path)));
  }

  /** @param {string} path */
  #faultAt(path) {
    const fault = make("p", { class: "fault", role: "alert" });
    this.#faults.set(path, fault);
    return fault;
  }

  /** @param {Control} control
   * @returns {Child} */
  #build(control) {
    const reroll = control.rerolls && this.rerollButton(control);
    if (control.kind === "group") return control.children.length > 0 && this.#group(control, reroll);
    /** @param {string | boolean} value */
    const send = (value) => {
      session.project.drafts[control.name] = value;
      keepKit(session.project);
      this.#send();
    };
    const field = new Field(control, send, reroll);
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
    if (allNumbers) return make("fieldset", {}, make("legend", {}, label), this.#faultAt(name), row);
    if (
      children.length <= MOST_OPEN &&
      children.every(({ kind }) => kind !== "group") &&
      /\/1$/.test(children[0].name)
    ) {
      return make("div", { class: "stack" }, this.#faultAt(name), row);
    }
    return tucked(label, this.#faultAt(name), row);
  }

  /** Drafts go together, because some changes keep the rules only in pairs, such as moving a point between stats. */
  async #send() {
    const [{ drafts }, changes] = [session.project, this.#drafts()];
    if (!Object.keys(changes).length) return;
    try {
      const accept = async (/** @type {Work} */ work) => {
        const view = await call("edit", { work, changes });
        for (const [path, value] of Object.entries(changes)) if (drafts[path] === value) delete drafts[path];
        return view;
      };
      await change(accept, EDITING + Object.keys(changes));
      this.#blame([]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#blame(error.faults.length ? error.faults : [{ message: error.message, field: "" }], Object.keys(changes));
    }
  }

  /** Put each fault beside its own field or group. Any other goes beside the field that was changed last.
   * @param {Refusal["faults"]} faults
   * @param {string[]} changed */
  #blame(faults, changed = []) {
    for (const field of this.fields.values()) field.blame("");
    for (const fault of this.#faults.values()) fill(fault);
    this.wayBack.remove();
    for (const { field, message } of faults) {
      const words = `${message} The page keeps its last good version until you mend this.`;
      const group = field !== this.part && this.#faults.get(field);
      const own = this.fields.get(field) ?? this.fields.get(changed.at(-1) ?? "");
      if (group) fill(group, words);
      else own?.blame(words);
      (group || own?.fault)?.after(this.wayBack);
      openAround(group || own?.element);
    }
  }
}

/** @param {Element | null | undefined} element */
export function openAround(element) {
  for (let holder = element?.closest("details"); holder; holder = holder.parentElement?.closest("details"))
    holder.open = true;
}
