// The players' names: an input for each seat.

import { fill, make } from "./dom.js";
import { following, refusals, shownValue, writeTo } from "./entries.js";
import { isTypingIn, session } from "./session.js";

/** @type {(count: Control, names: Control) => HTMLElement} */
export function namesField(count, names) {
  const inputs = Array.from({ length: Number(count.high) }, (_, n) => {
    const label = `Player ${n + 1}`;
    const input = make("input", { type: "text", "aria-label": label, placeholder: label, dir: "auto" });
    writeTo(input, `names/${n + 1}`, () => input.value);
    return input;
  });
  const list = make("div", { class: "names" });
  const fault = make("p", { class: "fault", role: "alert" });
  const help = make("p", { class: "help" }, `${count.help} Each name goes on that player’s own pages.`);
  return following(make("fieldset", {}, make("legend", {}, names.label), list, fault, help), () => {
    const isRefused = refusals().some(({ key }) => key === "options/players");
    const seats = Number((isRefused ? session.view?.options.players : shownValue("options/players")) ?? count.value);
    while (list.children.length > seats) list.lastElementChild?.remove();
    list.append(...inputs.slice(list.children.length, seats));
    for (const [n, input] of inputs.entries()) {
      const key = `names/${n + 1}`;
      if (!isTypingIn(key)) input.value = String(shownValue(key) ?? "");
      input.setAttribute("aria-invalid", String(refusals().some((each) => each.key === key)));
    }
    const refused = refusals().filter(({ key }) => key.startsWith("names/"));
    const words = refused.map(({ message }) => message).join("\n");
    if (fault.textContent !== words) fill(fault, words);
  });
}
