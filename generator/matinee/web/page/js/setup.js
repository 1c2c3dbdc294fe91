// The "Your table" pane: who is playing and on what paper, with every other option tucked away below.

import { Field, keepingCursor } from "./controls.js";
import { button, byId, fill, make, tucked } from "./dom.js";
import { call, report } from "./engine.js";
import { addContent, addFont, chooseFile, download } from "./files.js";
import { explain, OptionField } from "./options.js";
import { avoided, avoidField } from "./played.js";
import { Players } from "./players.js";
import { change, session, watch } from "./session.js";
import { fontFile } from "./shelf.js";

/** @type {{follow: (view: View, cause: string) => void}[]} */
let followers = [];
watch((view, cause) => {
  keepingCursor(() => {
    for (const follower of followers) follower.follow(view, cause);
  });
});

/** @type {(game: Listing, catalogue: Catalogue, paper: string) => void} */
export function showSetup(game, catalogue, paper) {
  const named = new Map([...game.options, ...catalogue.printing].map((control) => [control.name, control]));
  const [count, names] = [named.get("players"), named.get("names")];
  const players = count && names && new Players(count, names);
  const upFront = players ? ["players", "names", "paper"] : ["paper"];
  followers = players ? [players] : [];

  /** @type {(controls: Control[], set: "rolling" | "printing") => HTMLElement[]} */
  const fields = (controls, set) =>
    controls.map((control) => {
      const field = new OptionField(control, set);
      if (control.name === "paper") field.show(paper); // until the kit arrives, which may be from a link
      followers.push(field);
      return field.element;
    });
  /** @type {(control: Control) => boolean} */
  const isTucked = ({ name, kind }) =>
    !upFront.includes(name) && !["file", "pieces"].includes(kind) && name !== "content_only";
  const papers = catalogue.printing.filter(({ name }) => name === "paper").map((each) => ({ ...each, help: "" }));

  fill(
    byId("setup"),
    make("div", { class: "pair" }, players?.count.element, ...fields(papers, "printing")),
    players?.names,
    ...fields(game.rules, "printing"),
    avoidField,
    make("p", { class: "hint" }, "Click anyone or anything on a page to change it, or print the kit as it is."),
    button("Roll a different kit", "plain", () => rollAgain(null).catch(report)),
    tucked("Game options", ...fields(game.options.filter(isTucked), "rolling"), seedField()),
    tucked("Printing options", ...fields(catalogue.printing.filter(isTucked), "printing")),
    tucked(
      "Your own content and fonts",
      game.takes_content && contentField(game),
      ...fields(
        game.options.filter(({ name }) => name === "content_only"),
        "rolling",
      ),
      fontField(),
    ),
  );
}

/** @type {(seed: string | null, cause?: string) => Promise<void>} */
function rollAgain(seed, cause) {
  session.project.drafts = {}; // they were meant for people who are about to go
  return change(async (work) => call("roll_again", { work, seed, played: await avoided() }), cause);
}

function seedField() {
  const help = "These words decide every roll, so the same words always give the same kit. Others give a new kit.";
  /** @type {Field} */
  const field = new Field({ name: "seed", label: "Seed", kind: "text", help }, (seed) =>
    explain(field, rollAgain(String(seed), "seed")),
  );
  followers.push({ follow: (view, cause) => cause !== "seed" && !field.isPending() && field.show(view.seed) });
  return field.element;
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
    `${name} is in use. `,
    button("Remove it", "link", () => remove().catch(report)),
  );
}

/** @param {Listing} game */
function contentField(game) {
  const current = make("div");
  const remove = () => change((work) => call("set_content", { work, file: null }));
  followers.push({
    follow: ({ options }) => fill(current, Boolean(options.content) && inUse(String(options.content), remove)),
  });
  const example = () =>
    call("content_to_start_from", { game: game.id }).then((data) => download(`${game.id}.csv`, data), report);
  const buttons = make(
    "div",
    { class: "row" },
    button("Choose a spreadsheet", "plain", () => chooseFile(addContent)),
    button("Get one to start from", "link", example),
  );
  return fileField(
    "Your own content",
    "Add your own people, places and jokes. You can also drop the file here.",
    current,
    buttons,
  );
}

function fontField() {
  const field = fontChooser(addFont, (id) =>
    change((work) => call("show", { work: { ...work, fonts: work.fonts.filter((each) => each !== id) } })),
  );
  followers.push({ follow: ({ work }) => field.show(work.fonts) });
  return field.element;
}

/** The field for a kit's fonts, or an event's.
 * @type {(add: (file: Upload) => Promise<unknown>, remove: (id: string) => Promise<void>) =>
 *   {element: HTMLElement, show: (fonts: string[]) => Promise<void>}} */
export function fontChooser(add, remove) {
  const current = make("div");
  const choose = make(
    "div",
    { class: "row" },
    button("Choose a font", "plain", () => chooseFile(add)),
  );
  return {
    element: fileField("A font for other scripts", "Latin, Greek and Cyrillic letters need none.", current, choose),
    async show(fonts) {
      const lines = fonts.map(async (id) => inUse((await fontFile(id))?.name ?? "A font", () => remove(id)));
      fill(current, ...(await Promise.all(lines)));
    },
  };
}
