// One field of a form, made from what the service says of it, with its help and its fault beside it.

import { fill, make } from "./dom.js";

const PAUSE = 300; // milliseconds after the last key, before typing counts as a change

/** @type {Set<() => void>} */
const unsent = new Set();

/** Send at once whatever has been typed. */
export function sendTyping() {
  for (const send of unsent) send();
}

addEventListener("visibilitychange", sendTyping);

/** Call `send` when typing pauses, and at once when the field is left. The result says whether an entry is pending:
 * unsent, or not yet answered. A kit that arrives meanwhile is older than the entry, and must not replace it.
 * @type {(element: HTMLElement, send: () => unknown) => () => boolean} */
function onEntry(element, send) {
  let timer = 0;
  let unanswered = 0;
  const now = async () => {
    clearTimeout(timer);
    if (!unsent.delete(now)) return;
    unanswered += 1;
    try {
      await send();
    } finally {
      unanswered -= 1;
    }
  };
  element.addEventListener("input", ({ target }) => {
    clearTimeout(timer);
    unsent.add(now);
    const isTyped = target instanceof HTMLElement && !target.matches("select, [type=checkbox]");
    if (isTyped) timer = setTimeout(now, PAUSE);
    else now();
  });
  element.addEventListener("change", now);
  return () => unsent.has(now) || unanswered > 0;
}

/** @param {Element | null} element
 * @returns {element is HTMLInputElement} */
function isText(element) {
  return Boolean(element?.matches("textarea, input[type=text]"));
}

/** Run `rewrite`, which may refill or replace the field in use, and put the cursor back. Someone who was about to type
 * over the whole text, or into an empty field, still replaces whatever it holds now.
 * @param {() => void} rewrite */
export function keepingCursor(rewrite) {
  const before = document.activeElement;
  const was = isText(before) && { text: before.value, start: before.selectionStart, end: before.selectionEnd };
  rewrite();
  const after = before?.isConnected ? before : document.getElementById(before?.id ?? "");
  if (after !== before && after instanceof HTMLElement) after.focus();
  if (!was || !isText(after) || (after === before && after.value === was.text)) return;
  if (was.start === 0 && was.end === was.text.length) after.select();
  else after.setSelectionRange(was.start, was.end);
}

export class Field {
  /**
   * @param {Pick<Control, "name" | "label" | "kind"> & Partial<Control>} control
   * @param {((value: string | boolean) => unknown) | null} send
   * @param {Child} beside A button, to stand next to the input.
   */
  constructor(control, send, beside = null) {
    const id = `field-${control.name}`.replaceAll(" ", "-");
    this.control = control;
    this.input = inputFor(control);
    this.input.id = id;
    this.input.disabled = Boolean(control.unavailable);
    this.input.setAttribute("aria-describedby", `${id}-fault ${id}-help`);
    this.fault = make("p", { class: "fault", id: `${id}-fault`, role: "alert" });
    this.ticks = control.kind === "topics" ? ticksFor(control, this.input) : new Map();
    const label = make("label", { for: id }, this.ticks.size ? "Other words to leave out" : control.label);
    const help = make(
      "p",
      { class: "help", id: `${id}-help` },
      `${control.help ?? ""} ${control.unavailable ?? ""}`.trim(),
    );
    this.element =
      control.kind === "switch"
        ? make("div", { class: "field tick" }, this.input, label, this.fault, help)
        : make(
            "div",
            { class: "field" },
            this.ticks.size > 0 && tickList(control, this.ticks),
            label,
            make("div", { class: "with-button" }, this.input, beside),
            this.fault,
            help,
          );
    this.show(control.value);
    this.isPending = send ? onEntry(this.input, () => send(this.value)) : () => false;
  }

  get value() {
    const ticked = [...this.ticks].filter(([, tick]) => tick.checked).map(([word]) => word);
    if (ticked.length) return [...ticked, this.input.value].filter(Boolean).join(", ");
    return this.input instanceof HTMLInputElement && this.input.type === "checkbox"
      ? this.input.checked
      : this.input.value;
  }

  /** @param {unknown} value */
  show(value) {
    this.put(value);
    this.blame("");
  }

  /** @param {unknown} value */
  put(value) {
    const { input } = this;
    let text = String(value ?? "");
    if (this.ticks.size) {
      const words = text.split(",").map((word) => word.trim());
      for (const [word, tick] of this.ticks) tick.checked = words.includes(word);
      text = words.filter((word) => word && !this.ticks.has(word)).join(", ");
    }
    if (input instanceof HTMLInputElement && input.type === "checkbox") input.checked = Boolean(value);
    else if (input.value !== text) input.value = text;
    // A kit that was made elsewhere may have a value that the list doesn't offer.
    if (input instanceof HTMLSelectElement && text && input.value !== text)
      input.add(new Option(text, text, true, true));
  }

  /** @param {string} message */
  blame(message) {
    if (this.fault.textContent !== message) fill(this.fault, message);
    this.input.setAttribute("aria-invalid", String(Boolean(message)));
  }
}

/** Make a tick for each topic. Changing one counts as an entry in the field's own input, which is then finished.
 * @type {(control: Field["control"], input: HTMLElement) => Map<string, HTMLInputElement>} */
function ticksFor({ choices = {} }, input) {
  const onchange = () => {
    for (const name of ["input", "change", "blur"]) input.dispatchEvent(new Event(name));
  };
  return new Map(Object.keys(choices).map((word) => [word, make("input", { type: "checkbox", onchange })]));
}

/** @type {(control: Field["control"], ticks: Map<string, HTMLInputElement>) => HTMLElement} */
function tickList({ label, choices = {} }, ticks) {
  const rows = [...ticks].map(([word, tick]) => make("label", {}, tick, choices[word]));
  return make("div", { class: "topics", role: "group", "aria-label": label }, ...rows);
}

/** @param {Field["control"]} control */
function inputFor(control) {
  const { kind, low } = control;
  if (kind === "switch") return make("input", { type: "checkbox" });
  if (kind === "long") return make("textarea", { rows: 3, dir: "auto" });
  const choices = kind === "topics" ? [] : choicesOf(control);
  if (!choices.length) {
    const inputmode = { whole: "numeric", number: low == null || low < 0 ? "text" : "decimal" }[kind];
    return make("input", { type: "text", inputmode, dir: "auto", autocomplete: "off" });
  }
  if (control.value == null) choices.unshift(["", "Leave it to the dice"]);
  return make("select", {}, ...choices.map(([value, label]) => make("option", { value }, label)));
}

/** @type {(control: Field["control"]) => string[][]} */
function choicesOf({ kind, low, high, choices = {} }) {
  if (kind === "locale") {
    const named = Object.keys(choices).map((locale) => [locale, localeName(locale)]);
    return named.sort((a, b) => a[1].localeCompare(b[1]));
  }
  if (kind === "whole" && low != null && high != null && high - low < 20) {
    return Array.from({ length: high - low + 1 }, (_, n) => [String(low + n), String(low + n)]);
  }
  return Object.entries(choices);
}

const languages = new Intl.DisplayNames(["en"], { type: "language", languageDisplay: "standard" });

/** @param {string} locale */
function localeName(locale) {
  return languages.of(locale.replace("_", "-")) ?? locale;
}
