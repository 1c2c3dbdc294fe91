// The kit that is open. Each step of its history has a draft, which holds all that was typed and is not yet in the kit.

import { byId } from "./dom.js";
import { call, report } from "./engine.js";
import { advance, Journal, same } from "./journal.js";
import { dismissNotices } from "./notices.js";
import { newId } from "./shelf.js";

const PAUSE = 300; // milliseconds after the last key, before the page is drawn again

/** @type {{project: Project, view: View | null}} */
export const session = {
  project: newProject("", { kit: "", printing: {}, fonts: [], draft: {}, order: null }),
  view: null,
};

/** @type {((view: View, typedIn: string) => void)[]} */
const watchers = [];
/** @type {Journal<Project> | undefined} */
let journal;
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let timer = 0;
/** A run of typing in one field is one step. `good` is the last state of that step which the kit took.
 * @type {{key: string, good?: Work}} */
let run = { key: "" };
let lastTyped = "";
/** @type {() => Promise<string[]>} */
let avoided = async () => [];

/** @type {(game: string, work: Work) => Project} */
export function newProject(game, work) {
  return { id: newId(), game, about: "Not rolled yet", saved: 0, history: [work], at: 0 };
}

/** @param {(view: View, typedIn: string) => void} watcher It is told of each new view, and of any field that caused it. */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {() => Promise<string[]>} source It gives the kits that a new seed should avoid. */
export function avoidWith(source) {
  avoided = source;
}

export const currentWork = () => session.project.history[session.project.at];

export const isTypingIn = (/** @type {string} */ key) => run.key === key;

/** @param {Project} project */
export function begin(project) {
  journal?.close();
  journal = new Journal("kits", project, () => {
    run = { key: "" };
    announce();
    refresh();
  });
  Object.assign(session, { project, view: null });
  run = { key: "" };
  if (!project.saved) note(() => {});
  // The first page kept a draft of values beside the history.
  const earlier = Object.entries(project.drafts ?? {}).map(([path, value]) => [`values/${path}`, value]);
  if (project.drafts) note((kept) => delete kept.drafts);
  const entries = { ...Object.fromEntries(earlier), ...JSON.parse(inHand(project.id) ?? "{}") };
  if (Object.keys(entries).length) enter(entries);
  refresh();
}

/** Change something about the open kit that is no step in its history.
 * @param {(project: Project) => unknown} edit */
export function note(edit) {
  const kept = journal?.change(edit);
  announce();
  return kept;
}

const announce = () => dispatchEvent(new Event("kit-changed"));

/** Put entries in the draft. They are kept at once, whether or not the kit can take them.
 * @type {(entries: Work["draft"], how?: {typing?: boolean}) => void} */
export function enter(entries, { typing = false } = {}) {
  const [key] = Object.keys(entries);
  const present = currentWork();
  const goesOn = typing && run.key === key;
  if (!goesOn) run = { key: typing ? key : "" };
  else if (!(key in (present.draft ?? {}))) run.good = present;
  lastTyped = key;
  const { id } = session.project;
  const unkept = JSON.stringify({ ...JSON.parse(inHand(id) ?? "{}"), ...entries });
  inHand(id, unkept);
  note((project) => {
    // Typing starts again from the step before, so that a half-typed name leaves no trace in other sentences.
    const from = goesOn && project.history[project.at] === present ? project.at - 1 : project.at;
    const work = project.history[from];
    advance(project, { ...work, draft: { ...work.draft, ...entries } }, from);
  })?.then(() => inHand(id) === unkept && inHand(id, null));
  clearTimeout(timer);
  timer = setTimeout(refresh, typing ? PAUSE : 0);
}

/** The database takes a moment to keep a change, so the last entries also wait here, in case the page is reloaded.
 * @type {(id: string, text?: string | null) => string | null} */
function inHand(id, text) {
  try {
    if (text) sessionStorage.setItem(id, text);
    if (text === null) sessionStorage.removeItem(id);
    return sessionStorage.getItem(id);
  } catch {
    return null; // the shelf tells the user when a browser will keep nothing
  }
}

/** End a run of typing, because its field has been left. */
export async function leave() {
  const ended = run;
  await settled();
  if (run === ended) run = { key: "" };
}

/** Take entries out of the draft. Undo brings them back.
 * @param {string[]} keys */
export function giveUp(keys) {
  [run, lastTyped] = [{ key: "" }, ""];
  note((project) => {
    const work = project.history[project.at];
    const draft = Object.fromEntries(Object.entries(work.draft).filter(([key]) => !keys.includes(key)));
    advance(project, { ...work, draft });
  });
  return refresh();
}

/** Wait until the view has every change, so that what is printed or saved has them too. */
export async function settled() {
  if (timer) refresh();
  for (let last; last !== lastTurn; await last) last = lastTurn;
}

/** Have the kit take what it can of the draft, and show it. */
export function refresh() {
  clearTimeout(timer);
  timer = 0;
  return inTurn(settle).catch((error) => {
    if (session.view) return report(error);
    dispatchEvent(new CustomEvent("kit-failed", { detail: error.message }));
  });
}

/** @param {Journal<Project>} own */
async function settle(own) {
  const sent = own.record.history[own.record.at];
  /** @type {View} */
  const view = await call("show", { work: sent, played: sent.draft?.seed ? await avoided() : [] });
  if (!same(own.record.history[own.record.at], sent)) return; // whatever changed it will call again
  const { key, good } = own === journal ? run : { key: "", good: undefined };
  const refusedSince = key in view.work.draft && good;
  if (refusedSince) {
    run = { key };
    own.change((project) => {
      advance(project, good, project.at - 1);
      advance(project, { ...good, draft: { ...good.draft, [key]: sent.draft[key] } });
    });
    return settle(own);
  }
  if (!same(view.work, sent)) {
    own.change((project) => {
      if (same(project.history[project.at], sent)) project.history[project.at] = view.work;
    });
  }
  show(own, view);
}

/** Make a step that needs a call of its own, such as a reroll.
 * @param {(work: Work) => Promise<View>} make */
export function change(make) {
  if (timer || !session.view) refresh();
  const done = inTurn(async (own) => {
    const { record } = own;
    if (record.history[record.at].order) await settle(own);
    const sent = record.history[record.at];
    if (sent.order) return;
    const view = await make(sent);
    await own.sync();
    const present = record.history[record.at];
    if (present.kit !== sent.kit) return void change(make).catch(report); // another tab has changed it meanwhile
    const typed = Object.entries(present.draft ?? {}).filter(([key, value]) => !same(value, sent.draft?.[key]));
    const work = { ...view.work, draft: { ...view.work.draft, ...Object.fromEntries(typed) } };
    [run, lastTyped] = [{ key: "" }, ""];
    if (!same(work, present)) own.change((project) => advance(project, work));
    show(own, view);
    if (typed.length) refresh();
  });
  lastChange = done.catch(() => {});
  return done;
}

/** Go back or forward in the history.
 * @param {number} steps */
export async function travel(steps) {
  await lastChange;
  const { history, at } = session.project;
  let to = at + steps;
  while (history[to + steps] && same(history[to], history[at])) to += steps; // such a step changed nothing
  if (!history[to]) return;
  [run, lastTyped] = [{ key: "" }, ""];
  note((project) => Object.assign(project, { at: Math.min(to, project.history.length - 1) }));
  await refresh();
}

/** @param {(own: Journal<Project>) => Promise<void>} step */
function inTurn(step) {
  const own = journal;
  const done = lastTurn.then(async () => {
    if (!own) return;
    byId("stage").setAttribute("aria-busy", "true");
    await step(own).finally(() => byId("stage").setAttribute("aria-busy", "false"));
  });
  lastTurn = done.catch(() => {}); // the caller hears of it, and later changes go ahead
  return done;
}

/** @type {(own: Journal<Project>, view: View) => void} */
function show(own, view) {
  const names = Array.isArray(view.options.names) ? view.options.names.filter(Boolean) : [];
  const facts = { about: names.join(", ") || view.seed, options: view.options };
  if (!same(facts, { about: own.record.about, options: own.record.options }))
    own.change((project) => Object.assign(project, facts));
  if (own !== journal) return;
  if (session.view && !same(session.view.work, view.work)) dismissNotices();
  session.view = view;
  announce();
  for (const watcher of watchers) watcher(view, lastTyped);
  lastTyped = "";
}

addEventListener("online", () => byId("studio").hidden || refresh()); // a download that failed may now work
