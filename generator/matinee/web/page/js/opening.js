// Starting a kit, and the one way to open any file, wherever on the page it was dropped or chosen.

import { byId } from "./dom.js";
import { call } from "./engine.js";
import { takeFile as takeForEvent } from "./event/office.js";
import { addContent, addFont } from "./files.js";
import { addGame, everyGame, sourceOf } from "./games.js";
import { notify } from "./notices.js";
import { addPlayed, forNewKit, isListOpen } from "./played.js";
import { change, newProject, session } from "./session.js";
import { keptKits, newId } from "./shelf.js";

const LETTER_REGIONS = "US CA MX PH CL CO VE CR GT PA DO SV NI PR BZ".split(" ");

/** @typedef {{foyer: () => void, studio: (project: Project) => Promise<void>, office: () => Promise<void>}} Screens */

function regionalPaper() {
  try {
    return LETTER_REGIONS.includes(new Intl.Locale(navigator.language).maximize().region ?? "") ? "letter" : "a4";
  } catch {
    return "a4"; // some systems give a language tag that is not valid
  }
}

/** Give the paper and the ink of the last kit.
 * @returns {Promise<{paper: string, ink?: string}>} */
export async function usualPrinting() {
  const [latest] = await keptKits();
  const { printing, draft } = latest?.history[latest.at] ?? {};
  const [paper, ink] = ["paper", "ink"].map((name) => draft?.[`printing/${name}`] ?? printing?.[name]);
  return { paper: String(paper ?? regionalPaper()), ...(ink ? { ink: String(ink) } : {}) };
}

/** Give the rules that a game was last played by, or else the first that it offers.
 * @param {Listing} game */
async function usualRules({ id, rules }) {
  if (!rules) return {};
  const last = (await keptKits()).find(({ game }) => game === id);
  const first = JSON.parse(Object.keys(rules.choices)[0]);
  const value = last
    ? (last.options?.[rules.name] ?? last.history[last.at].printing[rules.name] ?? rules.value)
    : first;
  return value === rules.value ? {} : { [rules.name]: value };
}

/** Make a kit that is only an order so far. Its forms can be used at once, while the engine is still loading.
 * @type {(game: Listing, link?: string) => Promise<Project>} */
export async function ordered(game, link = "") {
  const group = link ? { options: {}, played: [] } : await forNewKit(game.id);
  const options = link ? {} : { ...group.options, ...(await usualRules(game)) };
  const order = { game: game.id, luck: newId(), options, played: group.played, link, source: sourceOf(game.id) };
  const linked = new URLSearchParams(link);
  const printing = link ? { paper: linked.get("paper") ?? "a4" } : await usualPrinting();
  return newProject(game.id, { kit: "", printing, fonts: [], draft: {}, order });
}

/** A game joins the others on the first screen. If one of its kits is open, that is drawn again.
 * @type {(screens: Screens, file: Upload) => Promise<void>} */
async function openGame(screens, file) {
  /** @type {OwnGame} */
  const game = await call("open_game", { file });
  await addGame(game);
  if (byId("studio").hidden || session.project.game !== game.listing.id) {
    screens.foyer();
    notify(`${game.listing.title} is now showing.`);
  } else {
    await change((work) => call("set_game", { work, source: game.source }));
    dispatchEvent(new Event("game-changed"));
  }
  for (const warning of game.warnings) notify(warning);
}

/** `wanted` is what the button that chose the file had asked for. It matters only where a file could be two things.
 * @type {(screens: Screens, file: Upload, wanted: string) => Promise<unknown>} */
export async function openFile(screens, file, wanted) {
  /** @type {FileKind} */
  const found = await call("kind_of", { file });
  const isTable = found.kind === "sheet" || found.kind === "content";
  const kind = isTable && ["content", "programme"].includes(wanted) ? wanted : found.kind;
  if (kind === "kit" && isListOpen()) return addPlayed(file);
  if (kind === "kit") {
    /** @type {View} */
    const { game, work } = await call("open_file", { file, printing: await usualPrinting() });
    return screens.studio({ ...newProject(game, work), filed: work.kit });
  }
  if (!byId("event").hidden) return takeForEvent(file, kind);
  if (kind === "game") return openGame(screens, file);
  if (!byId("studio").hidden) {
    if (kind === "font") return addFont(file);
    if (isTable && !/^(seating|sign-up)/i.test(file.name)) return addContent(file);
  }
  if (kind === "font") return notify(`Choose a game first, and then drop ${file.name} on its page.`);
  const game = everyGame().find(({ id }) => id === found.game);
  if (game) {
    await screens.studio(await ordered(game));
    return addContent(file);
  }
  await screens.office();
  return takeForEvent(file, kind);
}
