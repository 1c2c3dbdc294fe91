// The kit that is open: its view, its history, and the one way to change it.

import { byId } from "./dom.js";
import { call } from "./engine.js";
import { keepKit } from "./shelf.js";

/** @type {{project: Project, view: View | null}} */
export const session = { project: newProject(""), view: null };

/** @type {((view: View, cause: string) => void)[]} */
const watchers = [];
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let lastCause = "";

/** @type {(game: string) => Project} */
export function newProject(game) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return { id, game, about: "", saved: 0, history: [], at: -1, drafts: {} };
}

/** @param {(view: View, cause: string) => void} watcher It is told of each new view, and of the field that caused it. */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Project} project */
export function begin(project) {
  Object.assign(session, { project, view: null });
  lastCause = "";
}

export const currentWork = () => session.project.history[session.project.at];

/** Wait for the changes that have been asked for, so that what is printed or saved has them all. */
export const settled = () => lastChange;

/**
 * Make a step in the history. A run of steps with the same `cause`, such as typing in one field, counts as one.
 * @type {(make: (work: Work) => Promise<View>, cause?: string) => Promise<void>}
 */
export function change(make, cause = "") {
  return inTurn(async (project) => {
    const from = cause && cause === lastCause ? project.at - 1 : project.at;
    const view = await make(project.history[from]);
    if (JSON.stringify(view.work) !== JSON.stringify(project.history[project.at])) {
      project.history = [...project.history.slice(0, from + 1), view.work];
      project.at = from + 1;
      lastCause = cause;
    }
    show(project, view, cause);
  });
}

/** Go back or forward in the history. With no steps, show the kit as it is.
 * @param {number} steps */
export function travel(steps) {
  return inTurn(async (project) => {
    const work = project.history[project.at + steps];
    if (!work) return;
    const view = await call("show", { work });
    project.at += steps;
    lastCause = "";
    show(project, view, "");
  });
}

/** @type {(values: Record<string, unknown>, cause?: string) => Promise<void>} */
export function setPrinting(values, cause) {
  return change((work) => call("show", { work: { ...work, printing: { ...work.printing, ...values } } }), cause);
}

/** @param {(project: Project) => Promise<void>} step */
function inTurn(step) {
  const { project } = session;
  const done = lastChange.then(async () => {
    byId("stage").setAttribute("aria-busy", "true");
    await step(project).finally(() => byId("stage").setAttribute("aria-busy", "false"));
  });
  lastChange = done.catch(() => {}); // the caller hears of it, and later changes go ahead
  return done;
}

/** @type {(project: Project, view: View, cause: string) => void} */
function show(project, view, cause) {
  const names = Array.isArray(view.options.names) ? view.options.names.filter(Boolean) : [];
  Object.assign(project, { game: view.game, about: names.join(", ") || view.seed, saved: Date.now() });
  keepKit(project);
  if (project !== session.project) return;
  session.view = view;
  for (const watcher of watchers) watcher(view, cause);
}
