// The event that is open: its schedule, its history, and the one way to change it.

import { byId } from "../dom.js";
import { call, Refusal, report } from "../engine.js";
import { advance, Journal, same } from "../journal.js";
import { dismissNotices, notify } from "../notices.js";
import { newId } from "../shelf.js";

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
/** @type {Journal<KeptEvent> | undefined} */
let journal;

/** @returns {KeptEvent} */
export function newEvent() {
  return { id: newId(), event_id: "", title: "", about: "", saved: 0, history: [], at: -1, printed: "" };
}

/** @param {KeptEvent} event */
export function begin(event) {
  journal?.close();
  journal = new Journal("events", event, () => travel(0).catch(report));
  Object.assign(desk, { event, schedule: null });
}

/** Change something about the open event that is no step in its history.
 * @param {Partial<KeptEvent>} facts */
export async function note(facts) {
  await journal?.change((event) => Object.assign(event, facts));
  dispatchEvent(new Event("event-noted"));
}

export const currentWork = () => desk.event.history[desk.event.at];

/** Wait for the changes that have been asked for. */
export const settled = () => lastChange;

/** Make a step in the history, from a call that is given the work as it is when its turn comes.
 * @type {(name: string, args: object) => Promise<void>} */
export const change = (name, args) => step((event) => call(name, { work: event.history[event.at], ...args }));

/** @type {(make: (event: KeptEvent) => Promise<Schedule>) => Promise<void>} */
export function step(make) {
  return inTurn(async (event, keep) => {
    const before = event.history[event.at];
    const schedule = await make(event);
    await journal?.sync();
    if (!same(before, event.history[event.at])) return void step(make).catch(report); // another tab got in first
    if (!same(schedule.work, before)) keep((kept) => advance(kept, schedule.work), schedule);
    return schedule;
  });
}

/** Go back or forward in the history. With no steps, show the event as it is.
 * @param {number} steps */
export function travel(steps) {
  return inTurn(async (event, keep) => {
    const at = event.at + steps;
    if (!event.history[at]) return;
    const schedule = await call("event_show", { work: event.history[at] });
    if (steps) keep((kept) => Object.assign(kept, { at: Math.min(at, kept.history.length - 1) }), schedule);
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

/** @typedef {(edit: (event: KeptEvent) => void, schedule: Schedule) => void} Keep */

/** @param {(event: KeptEvent, keep: Keep) => Promise<Schedule | undefined>} make */
function inTurn(make) {
  const [{ event }, own] = [desk, journal];
  /** @type {Keep} */
  const keep = (edit, { id, title, about, slots }) => {
    if (event.at >= 0) dismissNotices();
    // An event is kept from the moment that it has a table or a person.
    if (!event.event_id && !slots.length) return edit(event);
    own?.change((kept) => edit(Object.assign(kept, { event_id: id, title, about })));
  };
  const done = lastChange.then(async () => {
    byId("event-schedule").setAttribute("aria-busy", "true");
    const schedule = await make(event, keep).finally(() => byId("event-schedule").setAttribute("aria-busy", "false"));
    if (!schedule || event !== desk.event) return;
    desk.schedule = schedule;
    dispatchEvent(new Event("schedule-changed"));
  });
  lastChange = done.catch(() => {}); // the caller hears of it, and later changes go ahead
  return done;
}
