// Messages at the foot of the window: what went wrong, and how far loading has got.

import { button, byId, fill, make } from "./dom.js";

/** Show a message, and resolve when its button is pressed. A passing one may be closed, or replaced by the next.
 * @type {(message: string, action?: string, how?: {passing?: boolean}) => Promise<void>} */
export function notify(message, action = "", { passing = !action } = {}) {
  return new Promise((resolve) => {
    const act = () => {
      notice.remove();
      resolve();
    };
    /** @type {HTMLElement} */
    const notice = make(
      "div",
      { class: passing ? "notice passing" : "notice" },
      make("p", { tabindex: 0 }, message),
      Boolean(action) && button(action, "plain", act),
      passing && button("OK", "plain", () => notice.remove()),
    );
    if (passing) dismissNotices();
    if (action === "Try again") addEventListener("online", act, { once: true });
    byId("notices").append(notice);
  });
}

/** Take away a passing message, because the user has gone on to something that worked. */
export function dismissNotices() {
  byId("notices").querySelector(".passing")?.remove();
}

/** Show progress as a share of 1, or with no words, hide it.
 * @type {(words: string, share?: number) => void} */
export function showProgress(words, share) {
  byId("loading").hidden = !words;
  fill(byId("loading-words"), words);
  if (share === undefined) byId("loading-bar").removeAttribute("value");
  else byId("loading-bar").setAttribute("value", String(share));
}
