// Changing who sits where. The dialogs here do by keyboard or by touch all that dragging does.

import { Field } from "../controls.js";
import { button, byId, make, showDialog } from "../dom.js";
import { explain } from "../engine.js";
import { change, desk } from "./state.js";

/** @type {(asked: Change) => Promise<void>} */
export const ask = (asked) => change("event_change", { change: asked });

/** @type {(person: string, slot: string) => string} */
export const seatId = (person, slot) => `seat-${encodeURIComponent(JSON.stringify([slot, person]))}`;

/** Make a field that is read only when its dialog's button is pressed.
 * @type {(name: string, label: string, value?: unknown, more?: Partial<Control>) => Field} */
export const entry = (name, label, value = "", more = {}) =>
  new Field({ name, label, kind: typeof value === "boolean" ? "switch" : "text", value, ...more }, () => {});

/** Ask for a change, and close the dialog unless it is refused. The focus then goes to the element with this id.
 * @type {(field: Pick<Field, "blame" | "fault">, asked: Change, id: string) => Promise<boolean>} */
export async function send(field, asked, id) {
  await explain(field, ask(asked));
  if (field.fault.textContent) return false;
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
  (document.getElementById(id) ?? byId("add-table")).focus();
  return true;
}

/** Make a form, so that Enter does what its button does.
 * @type {(words: string, submit: () => unknown, ...children: Child[]) => HTMLElement} */
export function form(words, submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return make("form", { class: "stack", onsubmit }, ...children, make("button", { class: "plain solid" }, words));
}

/** Make a menu, with a group for each slot, whose choices are data.
 * @type {(name: string, label: string, choices: (slot: SlotView) => [string, unknown][], chosen?: unknown) => Field} */
function menu(name, label, choices, chosen) {
  const field = entry(name, label, "", { kind: "choice", choices: { "": "" } });
  const groups = (desk.schedule?.slots ?? []).map((slot) => {
    const options = choices(slot).map(([words, data]) => make("option", { value: JSON.stringify(data) }, words));
    return make("optgroup", { label: slot.label || "The event" }, ...options);
  });
  field.input.replaceChildren(...groups);
  if (chosen) field.input.value = JSON.stringify(chosen);
  if (!field.input.value) /** @type {HTMLSelectElement} */ (field.input).selectedIndex = 0;
  return field;
}

/** @type {(view: SlotView) => [string, Destination][]} */
function placesIn({ id: slot, tables }) {
  /** @type {[string, Destination][]} */
  const places = tables.map(({ code, title, players, most }) => [
    `${code} · ${title} · ${players.length} of ${most}`,
    { slot, code },
  ]);
  for (const [game, title] of Object.entries((slot && desk.schedule?.games) || {}))
    places.push([`A new table of ${title}`, { slot, game }]);
  return [...places, ["The waiting list", { slot }]];
}

/** @type {(place: Field, runs: Field) => Destination} */
const destination = (place, runs) => ({ ...JSON.parse(place.input.value), gm: Boolean(runs.value) });

/** @param {Seat} seat */
export function showPerson({ person, slot, code, gm }) {
  if (!desk.schedule) return;
  const { people, slots } = desk.schedule;
  const own = slots.find(({ id }) => id === slot);
  const place = menu("place", "Move to", placesIn, code ? { slot, code } : { slot });
  const runs = entry("runs", "They run the table, as its GM", gm);
  /** @type {(view: SlotView) => [string, unknown][]} */
  const othersIn = ({ id, tables, waiting }) =>
    [
      ...tables.flatMap((at) => [at.gm, ...at.players].map((other) => [other, at.code])),
      ...waiting.map((one) => [one.person, "waiting"]),
    ]
      .filter(([other]) => other && other !== person)
      .map(([other, where]) => [`${people[other].name} · ${where}`, { other, other_slot: id }]);
  const other = menu("other", "Swap with", othersIn, own && othersIn(own)[0]?.[1]);
  const [name, large] = [
    entry("printed-name", "Name", people[person].name),
    entry("large", "Large print", people[person].large_print),
  ];
  const move = () => {
    const to = destination(place, runs);
    send(place, { kind: "move", person, slot, to }, seatId(person, to.slot));
  };
  const swap = () => {
    const chosen = other.input.value && JSON.parse(other.input.value);
    if (chosen) send(other, { kind: "swap", person, slot, ...chosen }, seatId(person, chosen.other_slot));
  };
  const correct = () =>
    send(name, { kind: "correct", person, name: name.input.value, large_print: large.value }, seatId(person, slot));
  /** @param {string | null} from */
  const remove = (from) => send(other, { kind: "remove", person, slot: from }, "add-person");
  const hasOthers = people[person].slots > 1;
  showDialog(
    people[person].name,
    make(
      "div",
      { class: "columns" },
      make(
        "div",
        { class: "stack apart" },
        form("Move", move, place.element, runs.element),
        form("Swap", swap, other.element),
      ),
      make(
        "div",
        { class: "stack apart" },
        form("Correct", correct, name.element, large.element),
        make(
          "div",
          { class: "stack" },
          button(hasOthers ? `Remove them from ${own?.label}` : "Remove them", "link", () => remove(slot)),
          hasOthers && button("Remove them from every slot", "link", () => remove(null)),
        ),
      ),
    ),
  );
  place.input.focus();
}

export function showAdding() {
  const name = entry("newcomer", "Name");
  const [place, runs] = [menu("place", "Place", placesIn), entry("runs", "They run the table, as its GM", false)];
  const add = () => {
    const to = destination(place, runs);
    send(name, { kind: "add", name: name.input.value, to }, seatId(name.input.value.trim(), to.slot));
  };
  showDialog("Add a person", form("Add", add, name.element, place.element, runs.element));
  name.input.focus();
}
