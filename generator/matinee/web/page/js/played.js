// The kits that a group has played, and the tick that makes a new kit differ from them.

import { Field } from "./controls.js";
import { button, fill, make, showDialog } from "./dom.js";
import { call, explain } from "./engine.js";
import { chooseFile } from "./files.js";
import { notify } from "./notices.js";
import { avoidWith, change, session, watch } from "./session.js";
import { forgetPlayed, keepPlayed, keepWishToAvoid, playedKits, wishesToAvoid } from "./shelf.js";

const help = "Bring back last time’s players, roll new stories for them, and let everyone have their turn.";
/** @type {Field} */
const tick = new Field({ name: "avoid", label: "Avoid what we have played", kind: "switch", help }, setAvoiding);
const opener = button("Past kits", "link", showList);
const list = make("ul", { class: "played" });
const adder = button("Add kit.json files", "plain", () => chooseFile());
export const avoidField = make("div", { class: "avoid" }, tick.element, opener);

/** @param {string} game */
const playedOf = async (game) => (await playedKits()).filter((kit) => kit.game === game);

/** @param {string} game */
const counted = async (game) => (await playedOf(game)).filter(({ counts }) => counts).map(({ kit }) => kit);

/** Give the players of the last kit that had names, as a new kit's options.
 * @param {string} game */
async function lastGroup(game) {
  const last = (await playedOf(game)).find(({ counts, options }) => counts && namesIn(options).length);
  return last ? { players: last.options.players, names: last.options.names } : {};
}

/** @param {PastKit["options"]} options */
const namesIn = ({ names }) => (Array.isArray(names) ? names.filter(Boolean) : []);

/** Give what a game's new kit starts from: for a group that has come back, its players and the kits to avoid.
 * @param {string} game */
export async function forNewKit(game) {
  if (!(await wishesToAvoid())) return { options: {}, played: [] };
  return { options: await lastGroup(game), played: await counted(game) };
}

/** Give the kits that the open kit's next roll should avoid. */
export const avoided = async () => (tick.value ? counted(session.project.game) : []);

avoidWith(avoided);

export const isListOpen = () => Boolean(list.closest("dialog[open]"));

/** @param {string | boolean} on */
function setAvoiding(on) {
  const { project } = session;
  const changed = change(async (work) => {
    await keepWishToAvoid(Boolean(on));
    if (!on) return call("avoid", { work, played: [] });
    const { options, played } = await forNewKit(project.game);
    const isNamed = namesIn(session.view?.options ?? {}).length; // names that were typed stay
    return call("avoid", { work, played, group: isNamed ? null : options });
  });
  return explain(tick, changed);
}

/** @param {PastKit} past */
export async function notePlayed({ name, game, seed, options, kit }) {
  const known = (await playedKits()).find((each) => each.name === name);
  await keepPlayed({ saved: Date.now(), counts: true, ...known, name, game, seed, options, kit });
  await refresh();
}

/** @param {Upload} file */
export async function addPlayed(file) {
  /** @type {PastKit} */
  const past = await call("past_kit", { file });
  await notePlayed(past);
  if (past.game !== session.project.game) notify(`${file.name} is for another game, so it is in that game’s list.`);
}

async function refresh() {
  const [played, wish] = await Promise.all([playedOf(session.project.game), wishesToAvoid()]);
  const { view } = session;
  // With nothing to avoid yet, a kit is the same either way, so the tick shows what the next one will do.
  const hasOthers = played.some(({ counts, seed }) => counts && seed !== view?.seed);
  if (!tick.isPending()) tick.show(view?.avoids || (wish && !hasOthers));
  fill(opener, `Past kits (${played.length})`);
  fill(
    list,
    ...(played.length ? played.map(row) : [make("li", { class: "help" }, "There are none for this game yet.")]),
  );
}
watch(refresh);

/** @type {(kit: Played, n: number) => HTMLElement} */
function row(kit, n) {
  const day = new Date(kit.saved).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
  const help = [day, namesIn(kit.options).join(", ")].filter(Boolean).join(" · ");
  const field = new Field({ name: `played-${n}`, label: kit.seed, kind: "switch", value: kit.counts, help }, (on) =>
    keepPlayed(Object.assign(kit, { counts: Boolean(on) })),
  );
  const remove = button("Remove", "link", async () => {
    await forgetPlayed(kit.name).then(refresh);
    adder.focus();
    await notify("That kit has been removed from the list.", "Put it back", { passing: true });
    await keepPlayed(kit).then(refresh);
  });
  remove.setAttribute("aria-label", `Remove ${kit.seed}`);
  return make("li", {}, field.element, remove);
}

async function showList() {
  await refresh();
  const words =
    "A kit joins this list when you print it or download its pages. Untick any that your group didn’t play. " +
    "Changes here count from the next kit that you roll.";
  const elsewhere = make("p", { class: "help" }, "Add kits that were made elsewhere. You can also drop them here.");
  showDialog(
    "What we have played",
    make("div", { class: "stack" }, make("p", {}, words), list, make("div", { class: "row" }, adder, elsewhere)),
  );
}
