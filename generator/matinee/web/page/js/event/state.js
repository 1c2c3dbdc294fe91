// The event that is open: its schedule, its history, and the one way to change it.

import { byId } from "../dom.js";
import { call } from "../engine.js";
import { keepEvent } from "../shelf.js";

/** The sign-up sheet may hold addresses, so it stays in `reading`, which is never kept.
 * @type {{event: KeptEvent, schedule: Schedule | null, reading: Reading | null, form: EventForm, games: Listing[]}} */
export const desk = {
  event: newEvent({}),
  schedule: null,
  reading: null,
  form: { groups: {}, fields: {}, leave_out: {}, games: {} },
  games: [],
};

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** @type {(options: Record<string, unknown>) => KeptEvent} */
export function newEvent(options) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return { id, about: "", saved: 0, history: [{ seating: "", seed: "", options, fonts: [] }], at: 0, printed: "" };
}

export const currentWork = () => desk.event.history[desk.event.at];

/** Wait for the changes that have been asked for. */
export const settled = () => lastChange;

/** Make a step in the history, from a call that is given the work as it is when its turn comes.
 * @type {(name: string, args: (work: EventWork) => object) => Promise<void>} */
export function change(name, args) {
  return inTurn(async (event) => {
    const work = event.history[event.at];
    /** @type {Schedule} */
    const schedule = await call(name, { printed: event.printed, ...args(work) });
    if (JSON.stringify(schedule.work) !== JSON.stringify(work)) {
      event.history = [...event.history.slice(0, work.seating ? event.at + 1 : 0), schedule.work];
      event.at = event.history.length - 1;
    }
    return schedule;
  });
}

/** Go back or forward in the history. With no steps, show the event as it is.
 * @param {number} steps */
export function travel(steps) {
  return inTurn(async (event) => {
    const work = event.history[event.at + steps];
    if (!work?.seating) return;
    const schedule = await call("event_show", { work, printed: event.printed });
    event.at += steps;
    return schedule;
  });
}

/** @param {(event: KeptEvent) => Promise<Schedule | undefined>} step */
function inTurn(step) {
  const { event } = desk;
  const done = lastChange.then(async () => {
    byId("event-schedule").setAttribute("aria-busy", "true");
    const schedule = await step(event).finally(() => byId("event-schedule").setAttribute("aria-busy", "false"));
    if (!schedule) return;
    keepEvent(Object.assign(event, { about: schedule.about, saved: Date.now() }));
    if (event !== desk.event) return;
    desk.schedule = schedule;
    dispatchEvent(new Event("schedule-changed"));
  });
  lastChange = done.catch(() => {}); // the caller hears of it, and later changes go ahead
  return done;
}
