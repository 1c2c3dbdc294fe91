// Fields that write in the open kit's draft, and what the page says of anything there that is refused.

import { Field, keepingCursor } from "./controls.js";
import { button, make } from "./dom.js";
import { currentWork, enter, giveUp, isTypingIn, leave, session } from "./session.js";

/** @type {WeakMap<Element, () => void>} */
const followers = new WeakMap();

/** Run `follow` now, and whenever the kit or its draft changes, for as long as an element is on the page.
 * @type {<Shown extends HTMLElement>(element: Shown, follow: () => void) => Shown} */
export function following(element, follow) {
  followers.set(element, follow);
  element.dataset.follows = "";
  follow();
  return element;
}

addEventListener("kit-changed", () =>
  keepingCursor(() => {
    for (const element of document.querySelectorAll("[data-follows]")) followers.get(element)?.();
  }),
);

/** Give the value of a print option or of a kit's option, as it was last typed.
 * @param {string} key */
export function shownValue(key) {
  const [kind, name] = key.split("/");
  const { draft, printing, order } = currentWork();
  const options = session.view?.options ?? session.project.options ?? order?.options;
  const names = Array.isArray(options?.names) ? options.names : [];
  const taken = { printing: printing[name], options: options?.[name], names: names[Number(name) - 1] }[kind];
  return draft?.[key] ?? (kind === "seed" ? session.view?.seed : taken);
}

/** List what was refused and is still in the draft. */
export const refusals = () =>
  (session.view?.refused ?? []).filter(({ entries }) => entries.some((key) => key in (currentWork().draft ?? {})));

/** @param {Refused} refused */
export const wayBack = ({ entries }) => button("Go back to the last good version", "link small", () => giveUp(entries));

/** Send what is typed or chosen in an input to the draft.
 * @type {(input: HTMLElement, key: string, read: () => unknown) => void} */
export function writeTo(input, key, read) {
  const typing = input.matches("textarea, [type=text]");
  input.addEventListener("input", () => enter({ [key]: read() }, { typing }));
  if (typing) input.addEventListener("blur", leave);
}

export class Entry extends Field {
  /**
   * @param {Field["control"]} control Its value is the one to show when neither the draft nor the kit gives any.
   * @param {string} key
   * @param {Child} beside
   */
  constructor(control, key, beside = null) {
    super(control, null, beside);
    const back = make("div", { class: "way-back" });
    const isAnswer = control.kind === "answer"; // whose choices are JSON
    this.fault.after(back);
    writeTo(this.input, key, () => (isAnswer ? JSON.parse(String(this.value)) : this.value));
    following(this.element, () => {
      const value = shownValue(key) ?? this.control.value;
      if (!isTypingIn(key)) this.put(isAnswer ? JSON.stringify(value) : value);
      const refused = refusals().find((each) => each.key === key);
      this.blame(refused?.message ?? "");
      if (!refused) back.replaceChildren();
      else if (!back.firstChild) back.append(wayBack(refused));
    });
  }
}

/** List what the kit has refused, for a place that shows, prints or saves the kit without it.
 * @param {string} without */
export function refusalList(without) {
  const list = make("div", { class: "refused", role: "status" });
  let shown = "";
  return following(list, () => {
    const lines = refusals().map(({ title, message }) => make("li", {}, make("strong", {}, `${title}. `), message));
    const words = lines.map((line) => line.textContent).join();
    if (words !== shown) list.replaceChildren(...(words ? [make("p", {}, without), make("ul", {}, ...lines)] : []));
    shown = words;
  });
}
