// Making elements. Text only ever becomes a text node, so nothing that a user types can be markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | EventListener>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/** @type {<Parent extends Element>(element: Parent, ...children: Child[]) => Parent} */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/** @type {(words: string, style: string, onclick: () => unknown, id?: string) => HTMLButtonElement} */
export function button(words, style, onclick, id) {
  return make("button", { type: "button", class: style, onclick, id }, words);
}

/** @type {(title: string, ...children: Child[]) => HTMLDetailsElement} */
export function tucked(title, ...children) {
  return make("details", {}, make("summary", {}, title), make("div", { class: "stack" }, ...children));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element ${id}.`);
  return element;
}

/** Grey a button out. Unlike a disabled one, it keeps the keyboard's focus.
 * @type {(id: string, on: boolean) => void} */
export function enable(id, on) {
  byId(id).setAttribute("aria-disabled", String(!on));
}

const facesAdded = new Set();

/** Give an element a game's colours and type.
 * @type {(element: HTMLElement, game: Listing) => void} */
export function dress(element, game) {
  if (!facesAdded.has(game.face)) {
    facesAdded.add(game.face);
    document.fonts.add(new FontFace(game.face, `url(fonts/${game.face}.ttf)`, { display: "swap" }));
  }
  element.style.setProperty("--dark", game.dark);
  element.style.setProperty("--accent", game.accent);
  element.style.setProperty("--face", `"${game.face}"`);
}

/** @type {(title: string, ...children: Child[]) => void} */
export function showDialog(title, ...children) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  mayClose = async () => true;
  const tryClosing = async () => (await mayClose()) && dialog.close();
  const close = button("Close", "link", tryClosing);
  fill(dialog, make("div", { class: "row heading" }, make("h2", { id: "dialog-title" }, title), close), ...children);
  // Nothing outside a modal dialog can be clicked, so messages move inside while it is open.
  dialog.append(messages);
  dialog.onclose = () => dialog.open || document.body.append(messages);
  dialog.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    tryClosing();
  };
  dialog.showModal();
}

let mayClose = async () => true;

/** Have the dialog that is open ask before it closes.
 * @param {() => Promise<boolean>} test */
export function guardDialog(test) {
  mayClose = test;
}

const messages = byId("messages");
