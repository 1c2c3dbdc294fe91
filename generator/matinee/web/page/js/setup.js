// The "Your table" pane: who is playing and on what paper, with every other option tucked away below.

import { button, byId, fill, make, tucked } from "./dom.js";
import { call, report } from "./engine.js";
import { Entry, following, shownValue } from "./entries.js";
import { chooseFile, download } from "./files.js";
import { sourceOf } from "./games.js";
import { avoided, avoidField } from "./played.js";
import { namesField } from "./players.js";
import { change, currentWork, session } from "./session.js";
import { fontFile } from "./shelf.js";

const UP_FRONT = ["players", "names", "paper", "content_only", "without", "pocket"];
const SEED_HELP = "These words decide every roll, so the same words always give the same kit. Others give a new kit.";

/** @type {(set: "options" | "printing", control: Control) => HTMLElement} */
export const optionField = (set, control) => new Entry(control, `${set}/${control.name}`).element;

/** @type {(game: Listing, catalogue: Catalogue) => void} */
export function showSetup(game, catalogue) {
  const named = new Map([...game.options, ...catalogue.printing].map((control) => [control.name, control]));
  const [count, names, paper, contentOnly, without] = UP_FRONT.map((name) => named.get(name));
  /** @type {(set: "options" | "printing", controls: Control[]) => HTMLElement[]} */
  const others = (set, controls) =>
    controls
      .filter(({ name, kind }) => !UP_FRONT.includes(name) && !["file", "pieces"].includes(kind))
      .map((control) => optionField(set, control));
  const rollAgain = () => change(async (work) => call("roll_again", { work, played: await avoided() })).catch(report);
  const seed = new Entry({ name: "seed", label: "Seed", kind: "text", help: SEED_HELP }, "seed");
  fill(
    byId("setup"),
    game.rules && optionField("options", game.rules),
    game.has_pocket && formField(),
    make(
      "div",
      { class: "pair" },
      count && optionField("options", { ...count, help: "" }),
      paper && optionField("printing", { ...paper, help: "" }),
    ),
    count && names && namesField(count, names),
    avoidField,
    make("p", { class: "hint" }, "Click anyone or anything on a page to change it, or print the kit as it is."),
    button("Roll a different kit", "plain", rollAgain),
    without && topicsField(without),
    tucked("Game options", ...others("options", game.options), seed.element),
    tucked("Printing options", ...others("printing", catalogue.printing)),
    tucked(
      "Your own content and fonts",
      game.takes_content && contentField(game),
      contentOnly && optionField("options", contentOnly),
      fontField(),
    ),
  );
}

/** Its title says how many things are left out, so that this shows while it is closed.
 * @param {Control} control */
function topicsField(control) {
  const details = tucked("", optionField("options", { ...control, help: "Put commas between them." }));
  return following(details, () => {
    const count = String(shownValue("options/without") ?? "")
      .split(",")
      .filter((word) => word.trim()).length;
    fill(details.children[0], `Topics to leave out${count ? ` (${count})` : ""}`);
  });
}

/** Offer the full kit and the pocket kit, and say how many sheets each one takes. */
function formField() {
  const choices = { false: "Full kit", true: "Pocket kit, with nothing to cut out" };
  const field = new Entry({ name: "pocket", label: "Kit", kind: "answer", value: false, choices }, "printing/pocket")
    .element;
  const counts = make("p", { class: "help", id: "form-counts" });
  following(counts, () => {
    const forms = Object.entries(session.view?.forms ?? {});
    counts.textContent = forms.map(([form, sheets]) => `The ${form} kit takes ${sheets} sheets.`).join(" ");
  });
  field.append(counts);
  return field;
}

/** @type {(label: string, help: string, ...children: Child[]) => HTMLElement} */
function fileField(label, help, ...children) {
  return make("fieldset", {}, make("legend", {}, label), make("p", { class: "help" }, help), ...children);
}

/** @type {(name: string, remove: () => Promise<void>) => HTMLElement} */
function inUse(name, remove) {
  return make(
    "p",
    {},
    `In use: ${name}. `,
    button("Remove", "link", () => remove().catch(report)),
  );
}

/** @param {Listing} game */
function contentField(game) {
  const current = make("div");
  const remove = () => change((work) => call("set_content", { work, file: null }));
  following(current, () => {
    const files = shownValue("options/content");
    if (current.dataset.files !== String(files)) fill(current, Boolean(files) && inUse(String(files), remove));
    current.dataset.files = String(files);
  });
  const example = () =>
    call("content_to_start_from", { game: game.id, source: sourceOf(game.id) }).then(
      (data) => download(`${game.id}.csv`, data),
      report,
    );
  const buttons = make(
    "div",
    { class: "row" },
    button("Choose a spreadsheet", "plain", () => chooseFile("content")),
    button("Get one to start from", "link", example),
  );
  return fileField(
    "Your own content",
    "Add your own people, places and jokes. A second file adds to the first.",
    current,
    buttons,
  );
}

function fontField() {
  const field = fontChooser((id) =>
    change((work) => call("show", { work: { ...work, fonts: work.fonts.filter((each) => each !== id) } })),
  );
  let shown = "";
  return following(field.element, () => {
    const { fonts } = currentWork();
    if (fonts.join() !== shown) field.show(fonts);
    shown = fonts.join();
  });
}

/** The field for a kit's fonts, or an event's.
 * @type {(remove: (id: string) => Promise<void>) =>
 *   {element: HTMLElement, show: (fonts: string[]) => Promise<void>}} */
export function fontChooser(remove) {
  const current = make("div");
  const choose = make(
    "div",
    { class: "row" },
    button("Choose a font", "plain", () => chooseFile()),
  );
  return {
    element: fileField("A font for other scripts", "Latin, Greek and Cyrillic letters need none.", current, choose),
    async show(fonts) {
      const lines = fonts.map(async (id) => inUse((await fontFile(id))?.name ?? "A font", () => remove(id)));
      fill(current, ...(await Promise.all(lines)));
    },
  };
}
