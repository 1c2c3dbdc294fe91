// Typing in the programme: a table of any game, and a slot's time.

import { button, fill, make, showDialog } from "../dom.js";
import { entry, form, send } from "./moves.js";
import { desk, settled } from "./state.js";

let lastTime = ""; // the next table is likely to be in the same slot

/** Make one place for a dialog's refusals, which may be about any of its fields. */
function faultLine() {
  const fault = make("p", { class: "fault", role: "alert" });
  return { fault, blame: (/** @type {string} */ message) => void fill(fault, message) };
}

/** @type {(field: {input: HTMLElement, element: HTMLElement}, words: string[]) => void} */
function suggest({ input, element }, words) {
  input.setAttribute("list", `${input.id}-list`);
  element.append(make("datalist", { id: `${input.id}-list` }, ...words.map((value) => make("option", { value }))));
}

/** Give a whole number that has been typed, null for an empty field, or NaN.
 * @type {(field: {input: {value: string}}, most: number) => number | null} */
function numberIn({ input }, most) {
  const text = input.value.trim();
  if (!text) return null;
  return /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most ? Number(text) : Number.NaN;
}

/** @param {TableView} [table] The table to change. With none, the dialog adds one. */
export async function showTable(table) {
  await settled();
  if (!desk.schedule) return;
  const { games, slots, people } = desk.schedule;
  const labels = slots.filter(({ id }) => id).map(({ label }) => label);
  const game = entry("table-game", "Game", table?.title, { help: "Type any game. Matinee’s own also get their kits." });
  const time = entry("table-time", "Time", labels.includes(lastTime) ? lastTime : labels[0], {
    help: "Such as Sat 10:00-13:00.",
  });
  const gm = entry("table-gm", "GM", table?.gm && people[table.gm].name);
  const [fewest, most] = [entry("fewest", "Fewest players", table?.fewest), entry("most", "Most players", table?.most)];
  const room = entry("table-room", "Room", table?.room);
  const number = entry("table-number", "Table number or name", "", {
    help: "If you leave it empty, it takes the next number.",
  });
  suggest(game, Object.values(games));
  suggest(time, labels);
  const line = faultLine();
  const submit = async () => {
    const seats = { fewest: numberIn(fewest, 100), most: numberIn(most, 100) };
    if (Object.values(seats).some(Number.isNaN))
      return line.blame("Give each number of players as a whole number from 1 to 100.");
    const listing = {
      game: game.value,
      time: time.value,
      gm: gm.value,
      room: room.value,
      table: number.value,
      ...seats,
    };
    lastTime = time.input.value;
    const done = await send(
      line,
      { kind: "lay", listing, code: table?.code ?? "" },
      table ? `table-${table.code}` : "add-table",
    );
    if (done) dispatchEvent(new Event("table-typed"));
  };
  showDialog(
    table ? `Table ${table.code}` : "Add a table",
    form(
      table ? "Change" : "Add",
      submit,
      make(
        "div",
        { class: "columns" },
        make("div", { class: "stack" }, game.element, !table && time.element, gm.element),
        make("div", { class: "stack" }, fewest.element, most.element, room.element, !table && number.element),
      ),
      line.fault,
    ),
    table && button("Take this table away", "link", () => send(line, { kind: "close", code: table.code }, "add-table")),
  );
  game.input.focus();
}

/** @param {SlotView} view */
export function showSlot({ id, label, minutes }) {
  const time = entry("slot-time", "Time", label, { help: "Everyone keeps their table and their character." });
  const length = entry("slot-minutes", "Minutes", minutes);
  const submit = () => {
    const typed = numberIn(length, 1440);
    if (Number.isNaN(typed)) return length.blame("Give a whole number of minutes from 1 to 1440.");
    // A length that has not been touched gives way to one in the new time.
    send(
      time,
      { kind: "retime", slot: id, label: time.value, minutes: typed === minutes ? null : typed },
      `slot-${id}`,
    );
  };
  showDialog(label || "The slot", form("Change", submit, time.element, length.element));
  time.input.focus();
}
