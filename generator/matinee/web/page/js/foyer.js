// The first screen: a poster for each game, and a ticket stub for each kit that the browser has kept.

import { button, byId, dress, fill, make, showDialog } from "./dom.js";
import { addGame, everyGame, removeGame, sourceOf } from "./games.js";
import { fileState } from "./journal.js";
import { notify } from "./notices.js";
import { forgetSite } from "./offline.js";
import { forgetEvent, forgetEverything, forgetKit, keepEvent, keepKit, keptEvents, keptKits } from "./shelf.js";

/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/** @param {(game: Listing) => void} choose */
export function showPosters(choose) {
  const games = everyGame();
  const posters = games.map((game) => {
    const pages = game.pictures.map((src, n) =>
      make("img", { src, alt: n ? "" : `Pages from a kit for ${game.title}` }),
    );
    const start = button("Make a kit", "ticket", () => choose(game));
    start.setAttribute("aria-label", `Make a kit for ${game.title}`);
    const poster = make(
      "li",
      { class: "poster" },
      make("div", { class: "fan" }, ...pages),
      make("h3", {}, game.title),
      make("p", { class: "facts" }, [game.party, game.length].filter(Boolean).join(" · ")),
      make("p", { class: "blurb" }, game.blurb),
      start,
      sourceOf(game.id) !== "" && button("Remove this game", "link", () => takeDown(game.id, choose)),
    );
    dress(poster, game);
    return poster;
  });
  fill(byId("games"), ...posters);
}

/** @type {(id: string, choose: (game: Listing) => void) => Promise<void>} */
async function takeDown(id, choose) {
  const game = await removeGame(id);
  showPosters(choose);
  await notify("That game has been removed. Its kits still open.", "Put it back", { passing: true });
  if (game) await addGame(game);
  showPosters(choose);
}

/** @param {Listing[]} games */
export async function showKept(games) {
  const stubs = (await keptKits()).map((project) => {
    const game = games.find(({ id }) => id === project.game);
    const title = game?.title ?? project.game;
    const day = new Date(project.saved).toLocaleDateString(undefined, { day: "numeric", month: "short" });
    const about = make("span", { class: "small" }, [day, project.about, fileState(project)].join(" · "));
    const remove = button("Remove", "", () => forget(project, games));
    remove.setAttribute("aria-label", `Remove ${title}, ${project.about}`);
    const stub = make("li", {}, make("a", { href: `#kit/${project.id}` }, make("strong", {}, title), about), remove);
    if (game) dress(stub, game);
    return stub;
  });
  fill(byId("kept-list"), ...stubs);
  byId("kept").hidden = !stubs.length;
}

/** @type {(project: Project, games: Listing[]) => Promise<void>} */
async function forget(project, games) {
  await forgetKit(project.id);
  await showKept(games);
  await notify("That kit has been removed from this browser.", "Put it back", { passing: true });
  await keepKit(project);
  await showKept(games);
}

export async function showKeptEvents() {
  const stubs = (await keptEvents())
    .sort((a, b) => b.saved - a.saved)
    .map((event) => {
      const title = event.title || event.history[event.at].options?.event || "Convention";
      const remove = button("Remove", "", async () => {
        await forgetEvent(event.id).then(showKeptEvents);
        await notify("That event has been removed from this browser.", "Put it back", { passing: true });
        await keepEvent(event).then(showKeptEvents);
      });
      remove.setAttribute("aria-label", `Remove ${title}, ${event.about}`);
      const about = make(
        "span",
        { class: "small" },
        `Changed ${new Date(event.saved).toLocaleString(undefined, WHEN)} · ${event.about} · ${fileState(event)}`,
      );
      return make("li", {}, make("a", { href: `#event/${event.id}` }, make("strong", {}, title), about), remove);
    });
  fill(byId("event-list"), ...stubs);
  byId("kept-events").hidden = !stubs.length;
}

export function offerClearing() {
  const words =
    "This removes every kit, event, game and font from this browser, with the list of what you have played and any copy of Matinee for offline use. It can’t be undone. Files that you have saved are not touched.";
  // Reloading also drops whatever the page and its engine hold in memory.
  const clear = () => Promise.all([forgetEverything(), forgetSite()]).then(() => location.reload());
  showDialog(
    "Clear this browser",
    make("div", { class: "stack" }, make("p", {}, words), button("Clear everything", "plain solid", clear)),
  );
}
