// A field for one of the options, which changes the open kit.

import { Field } from "./controls.js";
import { call, Refusal } from "./engine.js";
import { change, setPrinting } from "./session.js";

/** @type {(options: Record<string, unknown>, cause: string) => Promise<void>} */
export function setRolling(options, cause) {
  return change((work) => call("set_options", { work, options }), cause);
}

/** Show beside a field why its change was refused, or clear that.
 * @type {(field: Pick<Field, "blame">, changed: Promise<unknown>) => Promise<void>} */
export async function explain(field, changed) {
  try {
    await changed;
    field.blame("");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    field.blame(error.message);
  }
}

export class OptionField extends Field {
  /** @param {Control} control
   * @param {"rolling" | "printing"} set */
  constructor(control, set) {
    super(control, (value) => {
      const send = set === "rolling" ? setRolling : setPrinting;
      const cause = this.input.matches("[type=text]") ? control.name : "";
      return explain(this, send({ [control.name]: value === "" ? null : value }, cause));
    });
    this.set = set;
  }

  /** @type {(view: View, cause: string) => void} */
  follow(view, cause) {
    const { name, value } = this.control;
    if (cause === name || this.isPending() || (cause && this.fault.textContent && this.input.matches("[type=text]")))
      return;
    this.show((this.set === "rolling" ? view.options : view.work.printing)[name] ?? value);
  }
}
