// Starting up, and choosing the screen from the address: the foyer, a kept kit (#kit/ID), an event (#event/ID),
// or a link (#game=...).

import { sendTyping } from "./controls.js";
import { byId, dress, enable, fill } from "./dom.js";
import { resetEditor } from "./editor.js";
import { call, connect, report } from "./engine.js";
import { addContent, addFont, chooseFile, FONT, onDrop } from "./files.js";
import { offerClearing, showKept, showKeptEvents, showPosters } from "./foyer.js";
import { notify } from "./notices.js";
import { offerOffline } from "./offline.js";
import { addPlayed, forNewKit, isListOpen } from "./played.js";
import { showPrinting } from "./printing.js";
import { begin, change, newProject, session, travel, watch } from "./session.js";
import { showSetup } from "./setup.js";
import { showSharing } from "./sharing.js";
import { keptEvent, keptKit, keptKits } from "./shelf.js";
import { resetViewer } from "./viewer.js";

const LETTER_REGIONS = "US CA MX PH CL CO VE CR GT PA DO SV NI PR BZ".split(" ");
const SHEET = /\.(csv|tsv|xlsx?|ods)$/i;
const catalogue = await fetchCatalogue();
let paper = regionalPaper();

/** @returns {Promise<Catalogue>} */
async function fetchCatalogue() {
  for (;;) {
    try {
      return await (await fetch("catalogue.json")).json();
    } catch {
      await notify("The list of games did not arrive. Check your connection.", "Try again");
    }
  }
}

function regionalPaper() {
  try {
    return LETTER_REGIONS.includes(new Intl.Locale(navigator.language).maximize().region ?? "") ? "letter" : "a4";
  } catch {
    return "a4"; // some systems give a language tag that is not valid
  }
}

/** @param {"foyer" | "studio" | "event"} name */
function showScreen(name) {
  sendTyping();
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
  for (const each of ["foyer", "studio", "event"]) byId(each).hidden = each !== name;
  byId(name).querySelector("h1")?.focus();
  scrollTo(0, 0);
}

function showFoyer() {
  showScreen("foyer");
  document.title = "Matinee";
  showKept(catalogue.games);
  showKeptEvents();
}

const office = () => import("./event/office.js");

/** @param {KeptEvent} [kept] */
async function showOffice(kept) {
  const { enter } = await office();
  showScreen("event");
  await enter(kept, catalogue.games, paper);
}

/** @param {Project} project */
function showStudio(project) {
  const game = catalogue.games.find(({ id }) => id === project.game);
  if (!game) return void notify("That kit is for a game that this Matinee doesn’t have.");
  showScreen("studio");
  begin(project);
  dress(document.body, game);
  fill(byId("game-title"), game.title);
  document.title = `${game.title} · Matinee`;
  resetViewer();
  resetEditor();
  showSetup(game, catalogue, paper);
  showHistory();
}

function showHistory() {
  enable("undo", session.project.at > 0);
  enable("redo", session.project.at < session.project.history.length - 1);
}

/** Open a new kit. Its forms can be used at once, even while the engine is loading.
 * @type {(game: string, first: () => Promise<View>) => Promise<void>} */
function start(game, first) {
  const project = newProject(game);
  history[location.hash.includes("game=") ? "replaceState" : "pushState"](null, "", `#kit/${project.id}`);
  showStudio(project);
  return change(first);
}

/** @param {Promise<View>} opening */
async function startFrom(opening) {
  const view = await opening;
  await start(view.game, async () => view);
}

/** @param {Upload} file */
const openKit = (file) => startFrom(call("open_file", { file, printing: { paper } }));

async function followAddress() {
  const fragment = location.hash.slice(1);
  const project = fragment.startsWith("kit/") && (await keptKit(fragment.slice("kit/".length)));
  if (project) {
    showStudio(project);
    return travel(0);
  }
  const event = fragment.startsWith("event/") ? await keptEvent(fragment.slice("event/".length)) : undefined;
  if (event || fragment === "event") return showOffice(event);
  showFoyer();
  if (fragment.startsWith("event/")) notify("That event is not in this browser. Drop its saved file on this page.");
  if (fragment.startsWith("kit/"))
    notify("That kit is not in this browser. To pass a kit on, press Save and use its link or file.");
  if (fragment.includes("game=")) await startFrom(call("open_link", { fragment }));
}

/** @param {Upload} file */
async function takeDropped(file) {
  if (isListOpen()) return addPlayed(file);
  if (/\.json(\.\d+\.bak)?$/i.test(file.name)) return openKit(file);
  if (byId("event").hidden && (/\.matinee$/i.test(file.name) || (byId("studio").hidden && SHEET.test(file.name)))) {
    history.pushState(null, "", "#event");
    await showOffice();
  }
  if (!byId("event").hidden) return (await office()).takeFile(file);
  if (byId("studio").hidden) return void notify(`Choose a game first, and then drop ${file.name} on its page.`);
  return FONT.test(file.name) ? addFont(file) : addContent(file);
}

/** @param {KeyboardEvent} event */
function takeShortcut(event) {
  if (!byId("foyer").hidden || byId("dialog").hasAttribute("open") || !(event.ctrlKey || event.metaKey)) return;
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
  /** @type {Record<string, string>} */
  const buttons = isTyping ? { p: "print" } : { p: "print", z: event.shiftKey ? "redo" : "undo", y: "redo" };
  const id = buttons[event.key.toLowerCase()];
  if (!id) return;
  event.preventDefault();
  byId(byId("event").hidden ? id : `event-${id}`).click();
}

connect(catalogue.native);
if (!catalogue.native) offerOffline(() => paper);
showPosters(catalogue.games, ({ id }) => {
  const order = { game: id, seed: null, printing: { paper } };
  start(id, async () => call("roll", { ...order, ...(await forNewKit(id)) })).catch(report);
});
byId("open-kit").onclick = () => chooseFile(openKit);
byId("run-event").onclick = () => location.assign("#event");
byId("clear-kept").onclick = offerClearing;
byId("undo").onclick = () => travel(-1).catch(report);
byId("redo").onclick = () => travel(1).catch(report);
byId("share").onclick = () => showSharing(catalogue.native);
byId("print").onclick = () => showPrinting(catalogue);
byId("print-changes").onclick = () => showPrinting(catalogue);
onDrop(takeDropped);
addEventListener("keydown", takeShortcut);
addEventListener("hashchange", () => followAddress().catch(report));
watch((view) => {
  paper = String(view.work.printing.paper ?? paper);
  showHistory();
});

const [latest] = await keptKits();
paper = String(latest?.history[latest.at].printing.paper ?? paper);
followAddress().catch(report);
