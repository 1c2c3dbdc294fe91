// The event that is open: its schedule, its history, and the one way to change it.

import { byId } from "../dom.js";
import { call, Refusal } from "../engine.js";
import { notify } from "../notices.js";
import { keepEvent } from "../shelf.js";

/** The sign-up sheet may hold addresses, so it is never part of this.
 * @type {{event: KeptEvent, schedule: Schedule | null, form: EventForm, games: Listing[]}} */
export const desk = {
  event: newEvent(),
  schedule: null,
  form: { groups: {}, fields: {} },
  games: [],
};

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** @returns {KeptEvent} */
export function newEvent() {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return { id, event_id: "", title: "", about: "", saved: 0, history: [], at: -1, printed: "" };
}

export const currentWork = () => desk.event.history[desk.event.at];

/** Wait for the changes that have been asked for. */
export const settled = () => lastChange;

/** Make a step in the history, from a call that is given the work as it is when its turn comes.
 * @type {(name: string, args: object) => Promise<void>} */
export const change = (name, args) => step((event) => call(name, { work: event.history[event.at], ...args }));

/** @type {(make: (event: KeptEvent) => Promise<Schedule>) => Promise<void>} */
export function step(make) {
  return inTurn(async (event) => {
    const schedule = await make(event);
    if (JSON.stringify(schedule.work) !== JSON.stringify(event.history[event.at])) {
      event.history = [...event.history.slice(0, event.at + 1), schedule.work];
      Object.assign(event, { at: event.at + 1, saved: Date.now() });
    }
    return schedule;
  });
}

/** Go back or forward in the history. With no steps, show the event as it is.
 * @param {number} steps */
export function travel(steps) {
  return inTurn(async (event) => {
    const work = event.history[event.at + steps];
    if (!work) return;
    const schedule = await call("event_show", { work });
    if (steps) Object.assign(event, { at: event.at + steps, saved: Date.now() });
    return schedule;
  });
}

/** Try something that may be refused until the organiser insists. If it is, ask them.
 * @type {(attempt: (force: boolean) => Promise<unknown>) => Promise<void>} */
export async function insisting(attempt) {
  try {
    await attempt(false);
  } catch (error) {
    if (!(error instanceof Refusal && error.faults[0]?.field === "force")) throw error;
    await notify(error.message, "Go ahead", { passing: true });
    await attempt(true);
  }
}

/** @param {(event: KeptEvent) => Promise<Schedule | undefined>} make */
function inTurn(make) {
  const { event } = desk;
  const done = lastChange.then(async () => {
    byId("event-schedule").setAttribute("aria-busy", "true");
    const schedule = await make(event).finally(() => byId("event-schedule").setAttribute("aria-busy", "false"));
    if (!schedule) return;
    // An event is kept from the moment that it has a table or a person.
    if (event.event_id || schedule.slots.length)
      keepEvent(Object.assign(event, { event_id: schedule.id, title: schedule.title, about: schedule.about }));
    if (event !== desk.event) return;
    desk.schedule = schedule;
    dispatchEvent(new Event("schedule-changed"));
  });
  lastChange = done.catch(() => {}); // the caller hears of it, and later changes go ahead
  return done;
}
