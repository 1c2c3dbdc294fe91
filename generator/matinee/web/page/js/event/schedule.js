// The schedule: a row of tables for each slot, with its waiting list. Drop a person on a table, or on another person.

import { button, byId, dress, fill, make } from "../dom.js";
import { report } from "../engine.js";
import { ask, seatId, showAdding, showPerson } from "./moves.js";
import { desk } from "./state.js";
import { dragByTouch } from "./touch.js";

/** @type {{seat: Seat, item: HTMLElement} | null} */
let dragged = null;

export function showSchedule() {
  const { schedule } = desk;
  if (!schedule) return;
  const focused = document.activeElement?.id;
  const slots = [...new Set([...schedule.slots, ...schedule.waiting.map(({ slot }) => slot)])];
  const how = "Drag a name to a table to move it, or onto another name to swap. You can also click or tap a name.";
  fill(
    byId("event-schedule"),
    make(
      "div",
      { class: "row heading" },
      make("div", {}, make("h2", {}, schedule.about), make("p", {}, how)),
      button("Add a person", "plain", () => showAdding(), "add-person"),
    ),
    ...schedule.warnings.map((words) => make("p", { class: "note warning-note" }, words)),
    ...slots.map((slot) => slotOf(schedule, slot)),
    ...suggestionsFor(schedule, undefined),
  );
  const [done, ...broken] = schedule.said;
  fill(
    byId("event-news"),
    done && make("p", {}, done),
    ...broken.map((words) => make("p", { class: "broken" }, words)),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Each suggestion stands under the slot of the first table that it names, so that the tables above don't shift.
 * @type {(schedule: Schedule, slot: string | undefined) => HTMLElement[]} */
function suggestionsFor({ suggestions, tables }, slot) {
  const slots = new Map(tables.map((table) => [table.code, table.slot]));
  return suggestions
    .filter((words) => slots.get(words.split(/[\s,.]/).find((word) => slots.has(word)) ?? "") === slot)
    .map((words) => make("p", { class: "note" }, words));
}

/** @type {(schedule: Schedule, slot: string) => HTMLElement} */
function slotOf(schedule, slot) {
  const waiting = schedule.waiting
    .filter((each) => each.slot === slot)
    .map(({ name, reason }) => personOf({ name, slot, table: "", gm: false }, make("p", { class: "help" }, reason)));
  const list = make("ul", {}, ...waiting);
  const queue = make(
    "li",
    { class: "table-card queue" },
    make("h4", {}, "Waiting list"),
    list,
    !waiting.length && make("p", { class: "help" }, "Nobody is waiting."),
  );
  takeDrops(queue, (seat, item) => moveAtOnce(seat, item, list, { slot }));
  const place = { slot, game: Object.keys(desk.form.games)[0] };
  const add = button("Add a table", "link", () => showAdding(place));
  takeDrops(add, (seat) => showPerson(seat, place));
  const isSlot = schedule.slots.includes(slot);
  return make(
    "section",
    { class: "slot" },
    make(
      "div",
      { class: "row heading" },
      make("h3", { dir: "auto" }, slot || (isSlot ? "Tables" : "Any slot")),
      isSlot && add,
    ),
    make("ul", { class: "tables" }, ...schedule.tables.filter((table) => table.slot === slot).map(tableOf), queue),
    ...suggestionsFor(schedule, slot),
  );
}

/** @param {TableView} table */
function tableOf({ code, slot, name, game, gm, players, most, trouble }) {
  const people = make(
    "ul",
    {},
    Boolean(gm) && personOf({ name: gm, slot, table: name, gm: true }),
    ...players.map((player) => personOf({ name: player, slot, table: name, gm: false })),
  );
  const card = make(
    "li",
    { class: "table-card", "data-code": code },
    make("h4", {}, make("strong", {}, code), ` ${desk.form.games[game]}`),
    people,
    make("p", { class: "help" }, `${players.length} of ${most} seats ${players.length === 1 ? "is" : "are"} taken.`),
    ...trouble.map((words) => make("p", { class: "note warning-note" }, words)),
  );
  const listing = desk.games.find(({ id }) => id === game);
  if (listing) dress(card, listing);
  takeDrops(card, (seat, item) => moveAtOnce(seat, item, people, { slot, table: name }));
  return card;
}

/** @type {(seat: Seat, below?: Child) => HTMLElement} */
function personOf(seat, below) {
  const { name, slot, gm } = seat;
  const chip = make(
    "button",
    {
      type: "button",
      class: "person",
      id: seatId(name, slot),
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
    ask({ kind: "swap", name: from.name, slot: from.slot, to: { slot }, other: name }).catch(putBack);
  });
  return item;
}

/** The name lands where it was dropped, without waiting for the service.
 * @type {(seat: Seat, item: HTMLElement, list: HTMLElement, to: Place) => void} */
function moveAtOnce({ name, slot, gm }, item, list, to) {
  if (item.parentElement === list) return;
  const hasGm = desk.schedule?.tables.some((table) => table.slot === to.slot && table.name === to.table && table.gm);
  list.append(item);
  ask({ kind: "move", name, slot, to, gm: gm && !hasGm }).catch(putBack);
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
