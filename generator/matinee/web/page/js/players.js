// The number of players and their names. They are one field, because each depends on the other.

import { Field, onEntry } from "./controls.js";
import { fill, make } from "./dom.js";
import { explain, setRolling } from "./options.js";

export class Players {
  /** @type {HTMLInputElement[]} */
  #inputs = [];

  /** @param {Control} count
   * @param {Control} names */
  constructor(count, names) {
    this.count = new Field({ ...count, help: "" }, () => this.#send(""));
    this.list = make("div", { class: "names" });
    this.fault = make("p", { class: "fault", role: "alert" });
    const help = make("p", { class: "help" }, `${count.help} Each name goes on that player’s own pages.`);
    this.names = make("fieldset", {}, make("legend", {}, names.label), this.list, this.fault, help);
    this.isPending = onEntry(this.list, () => this.#send("names"));
    this.#layOut();
  }

  /** @param {string} message */
  blame(message) {
    fill(this.fault, message);
  }

  /** @type {(view: View, cause: string) => void} */
  follow({ options }, cause) {
    // Names may be typed while the first kit is still on its way, or while an earlier change is.
    if (cause === "names" || this.isPending() || this.count.isPending()) return;
    this.count.show(options.players);
    this.#layOut();
    const names = Array.isArray(options.names) ? options.names : [];
    for (const [n, input] of this.#inputs.slice(0, this.list.children.length).entries()) input.value = names[n] ?? "";
    this.blame("");
  }

  /** Show an input for each player. Any others keep their names, in case the number goes up again. */
  #layOut() {
    const count = Number(this.count.value);
    while (this.#inputs.length < count) {
      const label = `Player ${this.#inputs.length + 1}`;
      this.#inputs.push(make("input", { type: "text", "aria-label": label, placeholder: label, dir: "auto" }));
    }
    if (this.list.children.length !== count) fill(this.list, ...this.#inputs.slice(0, count));
  }

  /** @param {string} cause */
  #send(cause) {
    this.#layOut();
    const players = Number(this.count.value);
    const names = this.#inputs.slice(0, players).map((input) => input.value.trim());
    while (names.at(-1) === "") names.pop();
    return explain(this, setRolling({ players, names: names.length ? names : null }, cause));
  }
}
