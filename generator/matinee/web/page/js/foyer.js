// The first screen: a poster for each game, and a ticket stub for each kit that the browser has kept.

import { button, byId, dress, fill, make } from "./dom.js";
import { notify } from "./notices.js";
import { forgetKit, keepKit, keptKits } from "./shelf.js";

/** @type {(games: Listing[], choose: (game: Listing) => void) => void} */
export function showPosters(games, choose) {
  for (const { face } of games) document.fonts.add(new FontFace(face, `url(fonts/${face}.ttf)`, { display: "swap" }));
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
    );
    dress(poster, game);
    return poster;
  });
  fill(byId("games"), ...posters);
}

/** @param {Listing[]} games */
export async function showKept(games) {
  const stubs = (await keptKits()).map((project) => {
    const game = games.find(({ id }) => id === project.game);
    const title = game?.title ?? project.game;
    const day = new Date(project.saved).toLocaleDateString(undefined, { day: "numeric", month: "short" });
    const about = make("span", { class: "small" }, `${day} · ${project.about}`);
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
