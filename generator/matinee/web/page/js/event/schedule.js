// The schedule: a row of tables for each slot, with its waiting list. Drop a person on a table, or on another person.

import { button, byId, dress, fill, make } from "../dom.js";
import { report } from "../engine.js";
import { ask, seatId, showAdding, showPerson } from "./moves.js";
import { desk } from "./state.js";
import { showSlot, showTable } from "./tables.js";
import { dragByTouch } from "./touch.js";

/** @type {{seat: Seat, item: HTMLElement} | null} */
let dragged = null;
let chooseProgramme = () => {};

/** @param {() => void} [choose] What to do when the organiser asks to bring in a programme. */
export function showSchedule(choose = chooseProgramme) {
  const { schedule } = desk;
  if (!schedule) return;
  chooseProgramme = choose;
  const focused = document.activeElement?.id;
  const how = "Drag a name to a table to move it, or onto another name to swap. You can also click or tap a name.";
  fill(
    byId("event-schedule"),
    make(
      "div",
      { class: "row heading" },
      make("div", {}, make("h2", {}, schedule.about), make("p", {}, how)),
      make(
        "div",
        { class: "row" },
        button("Choose a programme", "link", choose),
        button("Add a table", "plain", () => showTable(), "add-table"),
        schedule.slots.length > 0 && button("Add a person", "plain", () => showAdding(), "add-person"),
      ),
    ),
    ...schedule.warnings.map((words) => make("p", { class: "note warning-note" }, words)),
    ...schedule.slots.map(slotOf),
  );
  fill(
    byId("event-news"),
    schedule.news.length > 0 && make("p", {}, schedule.news.join(" ")),
    ...schedule.broken.map((words) => make("p", { class: "broken" }, words)),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {SlotView} view */
function slotOf(view) {
  const { id: slot, label, minutes, tables, waiting, suggestions } = view;
  const list = make(
    "ul",
    {},
    ...waiting.map(({ person, reason }) =>
      personOf({ person, slot, code: "", gm: false }, make("p", { class: "help" }, reason)),
    ),
  );
  const queue = make(
    "li",
    { class: "table-card queue" },
    make("h4", {}, "Waiting list"),
    list,
    !waiting.length && make("p", { class: "help" }, "Nobody is waiting."),
  );
  takeDrops(queue, (seat, item) => moveAtOnce(seat, item, list, { slot }));
  const retime = button(`${minutes} minutes`, "link", () => showSlot(view), `slot-${slot}`);
  retime.setAttribute("aria-label", `${minutes} minutes. Change the time of ${label || "the slot"}`);
  return make(
    "section",
    { class: "slot" },
    make("div", { class: "row heading" }, make("h3", { dir: "auto" }, label || "Tables"), Boolean(slot) && retime),
    make("ul", { class: "tables" }, ...tables.map(tableOf), queue),
    ...suggestions.map((words) => make("p", { class: "note" }, words)),
  );
}

/** @param {TableView} table */
function tableOf(table) {
  const { code, slot, game, title, room, gm, players, most, trouble } = table;
  const people = make(
    "ul",
    {},
    Boolean(gm) && personOf({ person: gm, slot, code, gm: true }),
    ...players.map((person) => personOf({ person, slot, code, gm: false })),
  );
  const edit = button("Change", "link", () => showTable(table), `table-${code}`);
  edit.setAttribute("aria-label", `Change ${code}`);
  const taken = `${players.length} of ${most} seats`;
  const card = make(
    "li",
    { class: "table-card", "data-code": code },
    make("h4", {}, make("strong", {}, code), " ", make("bdi", {}, title)),
    people,
    make("div", { class: "table-foot" }, make("p", { class: "help" }, room ? `${room} · ${taken}` : taken), edit),
    ...trouble.map((words) => make("p", { class: "note warning-note" }, words)),
  );
  const listing = desk.games.find(({ id }) => id === game);
  if (listing) dress(card, listing);
  takeDrops(card, (seat, item) => moveAtOnce(seat, item, people, { slot, code, gm: seat.gm && !gm }));
  return card;
}

/** @type {(seat: Seat, below?: Child) => HTMLElement} */
function personOf(seat, below) {
  const { person, slot, gm } = seat;
  const name = desk.schedule?.people[person].name ?? "";
  const chip = make(
    "button",
    {
      type: "button",
      class: "person",
      id: seatId(person, slot),
      "aria-haspopup": "dialog",
      onclick: () => showPerson(seat),
    },
    make("bdi", {}, name),
    gm && make("small", {}, " GM"),
  );
  const item = make("li", { draggable: "true" }, chip, below);
  item.ondragstart = (event) => {
    event.dataTransfer?.setData("text/plain", name);
    dragged = { seat, item };
  };
  item.ondragend = () => {
    dragged = null;
  };
  dragByTouch(item);
  takeDrops(chip, (from, theirs) => {
    if (theirs === item) return;
    const mark = make("li");
    item.replaceWith(mark);
    theirs.replaceWith(item);
    mark.replaceWith(theirs);
    ask({ kind: "swap", person: from.person, slot: from.slot, other: person, other_slot: slot }).catch(putBack);
  });
  return item;
}

/** The name lands where it was dropped, without waiting for the service.
 * @type {(seat: Seat, item: HTMLElement, list: HTMLElement, to: Destination) => void} */
function moveAtOnce({ person, slot }, item, list, to) {
  if (item.parentElement === list) return;
  list.append(item);
  ask({ kind: "move", person, slot, to }).catch(putBack);
}

/** @param {unknown} error */
function putBack(error) {
  showSchedule();
  report(error);
}

/** @type {(target: HTMLElement, take: (seat: Seat, item: HTMLElement) => void) => void} */
function takeDrops(target, take) {
  target.ondragover = (event) => {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    target.classList.add("over");
  };
  target.ondragleave = () => target.classList.remove("over");
  target.ondrop = (event) => {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    target.classList.remove("over");
    const { seat, item } = dragged;
    dragged = null;
    take(seat, item);
  };
}
