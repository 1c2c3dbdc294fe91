// Starting up, and choosing the screen from the address: the foyer, a kept kit (#kit/ID), an event (#event/ID),
// or a link (#game=...).

import { sendTyping } from "./controls.js";
import { byId, dress, enable, fill } from "./dom.js";
import { resetEditor } from "./editor.js";
import { call, connect, report } from "./engine.js";
import { enter as enterOffice } from "./event/office.js";
import { chooseFile, download, onFile, takeFilesInHand } from "./files.js";
import { offerClearing, showKept, showKeptEvents, showPosters } from "./foyer.js";
import { addGame, everyGame, loadGames } from "./games.js";
import { fileState } from "./journal.js";
import { dismissNotices, notify } from "./notices.js";
import { offerOffline } from "./offline.js";
import { openFile, ordered, usualPrinting } from "./opening.js";
import { showPrinting } from "./printing.js";
import { begin, session, settled, travel } from "./session.js";
import { showSetup } from "./setup.js";
import { showSharing } from "./sharing.js";
import { keptEvent, keptKit } from "./shelf.js";
import { resetViewer } from "./viewer.js";

const catalogue = await fetchCatalogue();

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

/** @param {"foyer" | "studio" | "event"} name */
function showScreen(name) {
  sendTyping();
  settled();
  dismissNotices();
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
  for (const each of ["foyer", "studio", "event"]) byId(each).hidden = each !== name;
  byId(name).querySelector("h1")?.focus();
  scrollTo(0, 0);
}

function showFoyer() {
  showScreen("foyer");
  document.title = "Matinee";
  showPosters((game) => ordered(game).then(showStudio).catch(report));
  showKept(everyGame());
  showKeptEvents();
}

/** @param {KeptEvent} [kept] */
async function showOffice(kept) {
  showScreen("event");
  await enterOffice(kept, everyGame(), (await usualPrinting()).paper);
}

/** @param {Project} project */
async function showStudio(project) {
  const work = project.history[project.at];
  const listed = () => everyGame().find(({ id }) => id === project.game);
  if (!listed() && work.kit) await addGame(await call("game_of", { work })); // a kit brings its game's files with it
  const game = listed();
  if (!game) return void notify("That kit is for a game that this Matinee doesn’t have.");
  const address = `#kit/${project.id}`;
  if (location.hash !== address)
    history[location.hash.includes("game=") ? "replaceState" : "pushState"](null, "", address);
  showScreen("studio");
  resetViewer();
  resetEditor();
  begin(project);
  showGame();
  showBar();
}

function showGame() {
  const game = everyGame().find(({ id }) => id === session.project.game);
  if (!game) return;
  dress(document.body, game);
  fill(byId("game-title"), game.title);
  document.title = `${game.title} · Matinee`;
  showSetup(game, catalogue);
}

function showBar() {
  const { project } = session;
  enable("undo", project.at > 0);
  enable("redo", project.at < project.history.length - 1);
  fill(byId("file-state"), fileState(project));
}

async function followAddress() {
  const fragment = location.hash.slice(1);
  const project = fragment.startsWith("kit/") && (await keptKit(fragment.slice("kit/".length)));
  if (project) return showStudio(project);
  const event = fragment.startsWith("event/") ? await keptEvent(fragment.slice("event/".length)) : undefined;
  if (event || fragment === "event") return showOffice(event);
  const linked = new URLSearchParams(fragment).get("game");
  const game = catalogue.games.find(({ id }) => id === linked);
  if (game) return showStudio(await ordered(game, fragment));
  showFoyer();
  if (linked !== null) notify("That link is for a game that this Matinee doesn’t have, or it has been cut short.");
  if (fragment.startsWith("event/")) notify("That event is not in this browser. Drop its saved file on this page.");
  if (fragment.startsWith("kit/"))
    notify("That kit is not in this browser. To pass a kit on, press Save and use its link or file.");
}

function toFoyer() {
  if (byId("foyer").hidden) history.pushState(null, "", "#foyer");
  showFoyer();
}

function newOffice() {
  history.pushState(null, "", "#event");
  return showOffice();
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

connect(catalogue);
if (!catalogue.native) offerOffline(catalogue.build, async () => (await usualPrinting()).paper);
await loadGames(catalogue.games);
byId("starter").onclick = () => call("game_to_start_from", {}).then((zip) => download("my-game.zip", zip), report);
byId("open-kit").onclick = () => chooseFile();
byId("run-event").onclick = () => location.assign("#event");
byId("clear-kept").onclick = offerClearing;
byId("undo").onclick = () => travel(-1).catch(report);
byId("redo").onclick = () => travel(1).catch(report);
byId("share").onclick = () => showSharing(catalogue.native);
byId("print").onclick = () => showPrinting(catalogue);
byId("print-changes").onclick = () => showPrinting(catalogue);
onFile((file, wanted) => openFile({ foyer: toFoyer, studio: showStudio, office: newOffice }, file, wanted));
addEventListener("keydown", takeShortcut);
addEventListener("hashchange", () => followAddress().catch(report));
addEventListener("kit-changed", showBar);
addEventListener("game-changed", showGame);
followAddress().catch(report).then(takeFilesInHand);
