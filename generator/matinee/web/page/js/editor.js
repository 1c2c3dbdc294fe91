// The "Change the story" pane: a list of the kit's parts, or one part to roll again, swap or edit.

import { keepingCursor } from "./controls.js";
import { button, byId, fill, make, tucked } from "./dom.js";
import { call, report } from "./engine.js";
import { openAround, PartForm } from "./part-form.js";
import { change, currentWork, session, settled, watch } from "./session.js";
import { outline, turnTo } from "./viewer.js";

const MOST_OPEN = 14; // a larger group of parts starts tucked away
const pane = byId("change");
let chosen = "";
/** @type {PartForm | null} */
let form = null;

export function resetEditor() {
  [chosen, form] = ["", null];
  fill(pane);
  showTab("setup");
}

/** @param {"setup" | "change"} name */
function showTab(name) {
  for (const each of ["setup", "change"]) {
    byId(each).hidden = each !== name;
    byId(`tab-${each}`).setAttribute("aria-pressed", String(each === name));
  }
}

/** @type {(path: string, field?: string) => Promise<void>} */
async function choose(path, field = "") {
  chosen = path;
  showTab("change");
  if (!outline(path) && path && session.view) {
    call("page_of", { work: currentWork(), part: path }).then((page) => page && turnTo(page), report);
  }
  await redraw();
  pane.scrollTop = 0;
  pane.querySelector("h2")?.focus();
  const clicked = form?.fields.get(field)?.element;
  openAround(clicked);
  if (pane.scrollHeight > pane.clientHeight) clicked?.scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isOwn Whether the form itself made the change, so that making it again would move the cursor. */
async function redraw(isOwn = false) {
  const { view } = session;
  if (!view) return;
  const part = view.parts.find(({ path }) => path === chosen);
  /** @type {Control[]} */
  const controls = part && (await call("form", { work: view.work, part: part.path }));
  if (session.view !== view || (part && part.path !== chosen)) return;
  if (part && form?.part === part.path && isOwn) {
    form.update(controls);
    form.revealFaults();
    fill(byId("part-title"), part.title);
    return pane.querySelector(".choices")?.replaceChildren();
  }
  form = part ? new PartForm(part.path, controls, fieldReroll) : null;
  keepingCursor(() => fill(pane, ...(part ? partPane(part) : listPane(view.parts))));
}

/** @param {Part[]} parts */
function listPane(parts) {
  const groups = [...new Set(parts.map(({ group }) => group))].map((name) =>
    parts.filter(({ group }) => group === name),
  );
  /** @param {Part[]} some */
  const chips = (some) => {
    const buttons = some.map(({ path, title }) =>
      button(title, "chip", () => choose(path).catch(report), `part-${path}`),
    );
    return make("div", { class: "row" }, ...buttons);
  };
  return [
    make("h2", { tabindex: -1 }, "In this kit"),
    make("p", { class: "help" }, "Choose something here, or click it on a page."),
    chips(groups.filter((group) => group.length === 1).flat()),
    ...groups
      .filter((group) => group.length > 1 && group.length <= MOST_OPEN)
      .map((group) => make("div", {}, make("h3", {}, group[0].group), chips(group))),
    ...groups.filter((group) => group.length > MOST_OPEN).map((group) => tucked(group[0].group, chips(group))),
  ];
}

/** @param {Part} part */
function partPane(part) {
  const choices = make("div", { class: "choices" });
  const isOwn = part.reroll === part.path;
  const again = button(
    isOwn ? "Roll again" : `Roll all again: ${part.group}`,
    "plain solid",
    () => reroll(part.reroll),
    "reroll",
  );
  const others = button("Show me others", "plain", () => offer(part, choices).catch(report), "others");
  return [
    button("‹ Everything in this kit", "link small", () => choose("").catch(report)),
    make("h2", { tabindex: -1, id: "part-title", dir: "auto" }, part.title),
    Boolean(part.reroll) && make("div", { class: "row" }, again, isOwn && others),
    choices,
    form?.element,
  ];
}

/** @param {Control} control */
function fieldReroll({ name, label }) {
  const made = button("Roll", "plain", () => reroll(name), `reroll-${name}`);
  made.setAttribute("aria-label", `Roll again: ${label}`);
  return made;
}

/** @type {(path: string, times?: number) => void} */
function reroll(path, times = 1) {
  change((work) => call("reroll", { work, path, times })).catch(report);
}

/** @type {(part: Part, holder: HTMLElement) => Promise<void>} */
async function offer(part, holder) {
  await settled();
  /** @type {Alternative[]} */
  const alternatives = await call("alternatives", { work: currentWork(), path: part.reroll });
  const buttons = alternatives.map(({ title, text }, n) => {
    const onclick = () => {
      byId("others").focus();
      reroll(part.reroll, n + 1);
    };
    return make("button", { type: "button", class: "choice", onclick }, make("strong", {}, title), text);
  });
  fill(holder, ...buttons);
}

byId("tab-setup").onclick = () => showTab("setup");
byId("tab-change").onclick = () => showTab("change");
addEventListener("part-chosen", (event) => {
  const { part, field } = /** @type {CustomEvent} */ (event).detail;
  choose(part, field).catch(report);
});
watch((_, typedIn) => redraw(typedIn.startsWith("values/")).catch(report));
