// The strip of thumbnails. Each is drawn only while it is in sight, and after anything more urgent.

import { byId, make } from "./dom.js";
import { report } from "./engine.js";
import { draw } from "./pictures.js";
import { session } from "./session.js";

const WIDTH = 180; // pixels
const list = byId("thumbs");
/** @type {Set<Element>} */
const inSight = new Set();

/** @type {number[]} */
let changed = [];

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
    drawThumbs();
  },
  { root: list.parentElement, rootMargin: "120px" },
);

export function drawThumbs() {
  for (const [n, canvas] of list.querySelectorAll("canvas").entries()) {
    if (session.view?.pages[n] && inSight.has(canvas)) draw(canvas, session.view, n + 1, WIDTH, true).catch(report);
  }
}

/** @type {(pages: PageFacts[], current: number, turnTo: (page: number) => void) => void} */
export function showThumbs(pages, current, turnTo) {
  while (list.children.length > pages.length) list.lastElementChild?.remove();
  for (let page = list.children.length + 1; page <= pages.length; page += 1) {
    const canvas = make("canvas", { width: pages[page - 1].width, height: pages[page - 1].height });
    list.append(make("li", {}, make("button", { type: "button", onclick: () => turnTo(page) }, canvas, String(page))));
    observer.observe(canvas);
  }
  const hadFocus = list.contains(document.activeElement);
  for (const [n, thumb] of list.querySelectorAll("button").entries()) {
    thumb.title = pages[n].title;
    thumb.setAttribute("aria-current", n + 1 === current ? "page" : "false");
    thumb.tabIndex = n + 1 === current ? 0 : -1; // the arrow keys reach the others
    if (n + 1 === current) reveal(thumb, hadFocus);
  }
  markThumbs(changed);
}

/** @param {number[]} pages Those that have changed since the kit was printed. */
export function markThumbs(pages) {
  changed = pages;
  for (const [n, thumb] of list.querySelectorAll("button").entries()) {
    const isChanged = thumb.classList.toggle("changed", pages.includes(n + 1));
    thumb.setAttribute("aria-label", `Page ${n + 1}: ${thumb.title}${isChanged ? " (changed)" : ""}`);
  }
}

/** Scroll the strip alone. On a phone, scrolling the whole window would move the field that is being typed in.
 * @type {(thumb: HTMLElement, focus: boolean) => void} */
function reveal(thumb, focus) {
  const strip = /** @type {HTMLElement} */ (list.parentElement);
  const [inner, outer] = [thumb.getBoundingClientRect(), strip.getBoundingClientRect()];
  strip.scrollTop += Math.min(0, inner.top - outer.top - 8) + Math.max(0, inner.bottom - outer.bottom + 8);
  if (focus) thumb.focus({ preventScroll: true });
}
