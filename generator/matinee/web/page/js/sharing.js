// The Save dialog: the kit as a file, or as a link.

import { sendTyping } from "./controls.js";
import { button, fill, make, showDialog } from "./dom.js";
import { download } from "./files.js";
import { currentWork, session } from "./session.js";

/** It makes no call to the engine, so a kit can be saved even when that has stopped.
 * @param {boolean} native */
export function showSharing(native) {
  sendTyping();
  if (!currentWork()) return;
  const file = make(
    "div",
    { class: "stack" },
    make("h3", {}, "As a file"),
    make(
      "p",
      {},
      "This browser keeps your kit already. The file has every change, and opens here or on any other computer.",
    ),
    button("Download kit.json", "plain solid", () => download("kit.json", currentWork().kit)),
  );
  const link = make("div", { class: "stack" }, make("h3", {}, "As a link"));
  showDialog("Save or share", make("div", { class: "columns" }, file, link));
  link.append(...linkOrReason(native));
}

/** @param {boolean} native */
function linkOrReason(native) {
  if (!session.view?.link) {
    return [make("p", {}, "A link can’t carry your changes or your own content, so share the file instead.")];
  }
  const value = `${location.origin}${location.pathname}#${session.view.link}`;
  const input = make("input", { type: "text", readonly: true, value, "aria-label": "The link" });
  const said = make("p", { class: "help", role: "status" });
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      fill(said, "The link is copied.");
    } catch {
      fill(said, "The link is selected. Copy it from there.");
    }
  };
  const reach = native ? "on this computer, while Matinee is open" : "for anyone, with the players’ names";
  return [
    make("p", {}, `This link rolls the same kit again ${reach}.`),
    input,
    button("Copy the link", "plain", copy),
    said,
  ];
}
