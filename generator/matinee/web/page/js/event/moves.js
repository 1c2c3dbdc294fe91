// Changing who sits where. The dialogs here do by keyboard or by touch all that dragging does.

import { Field } from "../controls.js";
import { button, byId, make, showDialog } from "../dom.js";
import { explain } from "../options.js";
import { change, desk } from "./state.js";

/** @type {(asked: Change) => Promise<void>} */
export const ask = (asked) => change("event_change", (work) => ({ work, change: asked }));

/** @type {(name: string, slot: string) => string} */
export const seatId = (name, slot) => `seat-${encodeURIComponent(JSON.stringify([slot, name]))}`;

/** Make a menu, with a group for each slot, whose choices are data.
 * @type {(name: string, label: string, choices: (slot: string) => [string, unknown][], chosen?: unknown) => Field} */
function menu(name, label, choices, chosen) {
  const field = new Field({ name, label, kind: "choice", choices: { "": "" }, value: "" }, () => {});
  const groups = (desk.schedule?.slots ?? []).map((slot) => {
    const options = choices(slot).map(([words, data]) => make("option", { value: JSON.stringify(data) }, words));
    return make("optgroup", { label: slot || "The event" }, ...options);
  });
  field.input.replaceChildren(...groups);
  if (chosen) field.input.value = JSON.stringify(chosen);
  if (!field.input.value) /** @type {HTMLSelectElement} */ (field.input).selectedIndex = 0;
  return field;
}

/** @param {string} slot */
const tablesIn = (slot) => desk.schedule?.tables.filter((table) => table.slot === slot) ?? [];

/** @type {(slot: string) => [string, Place][]} */
function placesIn(slot) {
  const { games } = desk.form;
  /** @type {[string, Place][]} */
  const places = tablesIn(slot).map(({ code, game, name, players, most }) => [
    `${code} · ${games[game]} · ${players.length} of ${most}`,
    { slot, table: name },
  ]);
  for (const [game, title] of Object.entries(games)) places.push([`A new table of ${title}`, { slot, game }]);
  return [...places, ["The waiting list", { slot }]];
}

/** Ask for a change, and close the dialog unless it is refused.
 * @type {(field: Field, asked: Change) => Promise<void>} */
async function send(field, asked) {
  await explain(field, ask(asked));
  if (field.fault.textContent) return;
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
  (document.getElementById(seatId(asked.name, asked.to.slot)) ?? byId("add-person")).focus();
}

/** @param {boolean} value */
const gmTick = (value) =>
  new Field({ name: "runs", label: "They run the table, as its GM", kind: "switch", value }, () => {});

/** @type {(seat: Seat, to?: Place) => void} */
export function showPerson({ name, slot, table, gm }, to = table ? { slot, table } : { slot }) {
  const [place, runs] = [menu("place", "Move to", placesIn, to), gmTick(gm)];
  /** @type {(each: string) => [string, unknown][]} */
  const othersIn = (each) =>
    [
      ...tablesIn(each).flatMap((at) => [at.gm, ...at.players].map((other) => [other, at.code])),
      ...(desk.schedule?.waiting ?? []).filter((one) => one.slot === each).map((one) => [one.name, "waiting"]),
    ]
      .filter(([other]) => other && other !== name)
      .map(([other, where]) => [`${other} · ${where}`, { other, to: { slot: each } }]);
  const other = menu("other", "Swap with", othersIn, othersIn(slot)[0]?.[1]);
  const move = () =>
    send(place, { kind: "move", name, slot, to: JSON.parse(place.input.value), gm: Boolean(runs.value) });
  const swap = () => other.input.value && send(other, { kind: "swap", name, slot, ...JSON.parse(other.input.value) });
  const remove = () => send(other, { kind: "remove", name, slot, to: { slot } });
  showDialog(
    name,
    make(
      "div",
      { class: "columns" },
      make("div", { class: "stack" }, place.element, runs.element, button("Move", "plain solid", move)),
      make(
        "div",
        { class: "stack" },
        other.element,
        button("Swap", "plain", swap),
        button(slot ? `Remove them from ${slot}` : "Remove them", "link", remove),
      ),
    ),
  );
  place.input.focus();
}

/** @param {Place} [to] */
export function showAdding(to) {
  const help = to?.game
    ? "A table starts with one person. To start with somebody who is here already, move them to a new table."
    : "";
  const name = new Field({ name: "newcomer", label: "Name", kind: "text", help }, () => {});
  const [place, runs] = [menu("place", "Place", placesIn, to), gmTick(false)];
  const add = () =>
    send(name, {
      kind: "add",
      name: name.input.value,
      slot: "",
      to: JSON.parse(place.input.value),
      gm: Boolean(runs.value),
    });
  name.input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add();
  };
  showDialog(
    to?.game ? "Add a table" : "Add a person",
    make("div", { class: "stack" }, name.element, place.element, runs.element, button("Add", "plain solid", add)),
  );
  name.input.focus();
}
