// The page on the screen: turning, zooming, and the spots on it that can be clicked.

import { button, byId, enable, fill, make } from "./dom.js";
import { call, report } from "./engine.js";
import { refusalList } from "./entries.js";
import { draw } from "./pictures.js";
import { session, refresh as tryAgain, watch } from "./session.js";
import { drawThumbs, markThumbs, showThumbs } from "./thumbs.js";

const ZOOMS = [1, 1.5, 2.2, 3.2];
const MOST_PIXELS = 12e6;
const canvas = /** @type {HTMLCanvasElement} */ (byId("page"));
const [stage, sheet] = [byId("stage"), byId("sheet")];

let page = 1;
let zoom = 0;
let chosen = "";
let spotsShown = "";

export function resetViewer() {
  [page, zoom, chosen, spotsShown] = [1, 0, "", ""];
  sheet.hidden = true;
  fill(byId("waiting"), "Your kit is on its way…").hidden = false;
  byId("changed").hidden = true;
  markThumbs([]);
  for (const id of ["page-name", "warnings", "thumbs", "spots"]) fill(byId(id));
}

/** @param {number} number */
export function turnTo(number) {
  page = number;
  refresh();
}

/** Outline a part wherever it is on the page, and say whether it is there at all.
 * @param {string} part */
export function outline(part) {
  chosen = part;
  const spots = [...byId("spots").querySelectorAll("button")];
  const largest = spots.find((spot) => spot.dataset.part === part);
  for (const spot of spots) spot.classList.toggle("chosen", spot === largest);
  return Boolean(largest);
}

async function refresh() {
  const { view } = session;
  if (!view || !stage.clientWidth) return;
  page = Math.min(Math.max(page, 1), view.pages.length);
  const facts = view.pages[page - 1];
  const name = `${facts.title} · ${page} of ${view.pages.length}`;
  if (byId("page-name").textContent !== name) fill(byId("page-name"), name);
  canvas.setAttribute("aria-label", `Page ${page}: ${facts.title}`);
  enable("back", page > 1);
  enable("forward", page < view.pages.length);
  enable("zoom-out", zoom > 0);
  enable("zoom-in", zoom < ZOOMS.length - 1);
  showThumbs(view.pages, page, turnTo);
  await Promise.all([drawPage(view, facts), showSpots(view, facts)]).catch(report);
  drawThumbs();
}

/** @type {(view: View, facts: PageFacts) => Promise<void>} */
async function drawPage(view, { width, height }) {
  const scale = ZOOMS[zoom] * Math.min((stage.offsetWidth - 32) / width, (stage.offsetHeight - 22) / height);
  sheet.style.width = `${width * scale}px`;
  sheet.style.height = `${height * scale}px`;
  // Small type reads better when it is drawn large and then reduced.
  const wanted = Math.ceil((width * scale * Math.max(devicePixelRatio, 1.5)) / 100) * 100;
  await draw(canvas, view, page, Math.floor(Math.min(wanted, 4000, Math.sqrt((MOST_PIXELS * width) / height))));
  // The canvas may still have the last kit's page, if an earlier call is drawing this one.
  if (!session.view?.pages.some(({ key }) => canvas.dataset.shows?.startsWith(key))) return;
  sheet.hidden = false;
  byId("waiting").hidden = true;
}

/** @type {(view: View, facts: PageFacts) => Promise<void>} */
async function showSpots(view, { key }) {
  if (spotsShown === key) return;
  spotsShown = key;
  const wanted = () => spotsShown === key;
  fill(byId("spots"));
  /** @type {Spot[] | undefined} */
  const spots = await call("spots", { work: view.work, page }, { wanted });
  if (!spots || !wanted()) return;
  const titles = new Map(view.parts.map((part) => [part.path, part.title]));
  const buttons = spots.map(({ part, field, box }, n) => {
    const words = `Change ${titles.get(part)}`;
    const isFirst = spots.findIndex((spot) => spot.part === part) === n; // the keyboard needs only one for each part
    const onclick = () => dispatchEvent(new CustomEvent("part-chosen", { detail: { part, field } }));
    const spot = make("button", { type: "button", class: "spot", title: words, "data-part": part, onclick });
    spot.setAttribute("aria-label", words);
    spot.tabIndex = isFirst ? 0 : -1;
    [spot.style.left, spot.style.top, spot.style.width, spot.style.height] = box.map((share) => `${100 * share}%`);
    return spot;
  });
  fill(byId("spots"), ...buttons);
  outline(chosen);
}

/** @param {number} steps */
function zoomBy(steps) {
  zoom = Math.min(Math.max(zoom + steps, 0), ZOOMS.length - 1);
  refresh();
  stage.scrollLeft = (stage.scrollWidth - stage.clientWidth) / 2;
}

byId("back").onclick = () => turnTo(page - 1);
byId("forward").onclick = () => turnTo(page + 1);
byId("zoom-out").onclick = () => zoomBy(-1);
byId("zoom-in").onclick = () => zoomBy(1);
byId("thumbs").onkeydown = (event) => {
  const to = {
    ArrowUp: page - 1,
    ArrowLeft: page - 1,
    ArrowDown: page + 1,
    ArrowRight: page + 1,
    Home: 1,
    End: Infinity,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  turnTo(to);
};
addEventListener("kit-failed", (event) => {
  const again = button("Try again", "ticket", () => fill(byId("waiting"), "Your kit is on its way…") && tryAgain());
  fill(byId("waiting"), make("span", { class: "failed" }, /** @type {CustomEvent} */ (event).detail), again);
});
byId("warnings").before(refusalList("These are not in the kit yet:"));
new ResizeObserver(refresh).observe(stage, { box: "border-box" });
watch((view) => {
  fill(byId("warnings"), ...view.warnings.map((warning) => make("li", {}, warning)));
  refresh();
});
