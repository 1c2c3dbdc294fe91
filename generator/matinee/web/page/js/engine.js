// Calls to the Python service, one at a time. If the engine fails, the call waits until the user tries again.

import { ServerLine, WorkerLine } from "./lines.js";
import { notify } from "./notices.js";
import { fontFile } from "./shelf.js";

const FONT_LOST = 409;

/** The service understood the call, and says why it can't be done. */
export class Refusal extends Error {
  /** @param {{message: string, faults: {message: string, field: string}[]}} reason */
  constructor(reason) {
    super(reason.message);
    this.faults = reason.faults;
  }
}

/** @type {ServerLine | WorkerLine} */
let line;
/** @type {Record<"now" | "idle", (() => Promise<void>)[]>} */
const queues = { now: [], idle: [] };
let running = false;

/** @param {Catalogue} catalogue */
export function connect({ native, build }) {
  line = native ? new ServerLine() : new WorkerLine(build);
}

/**
 * Give a call's answer: data, or the bytes of a file. It is undefined if `wanted` says no when the call's turn comes.
 * @param {string} name
 * @param {Record<string, any>} args
 * @param {{idle?: boolean, wanted?: () => boolean}} when An idle call waits for all the others.
 * @returns {Promise<any>}
 */
export function call(name, args, { idle = false, wanted = () => true } = {}) {
  return new Promise((resolve, reject) => {
    queues[idle ? "idle" : "now"].push(async () =>
      wanted() ? ask(name, args).then(resolve, reject) : resolve(undefined),
    );
    if (!running) runQueues();
  });
}

/** Wait for every call that has been made. */
export const idle = () => call("", {}, { idle: true, wanted: () => false });

async function runQueues() {
  running = true;
  while (queues.now.length || queues.idle.length) {
    await (queues.now.shift() ?? queues.idle.shift())?.();
    // Whoever had that answer may have an urgent call to make next.
    if (!queues.now.length) await new Promise((resolve) => setTimeout(resolve));
  }
  running = false;
}

/** @type {(name: string, args: {work?: Work}) => Promise<unknown>} */
async function ask(name, args) {
  let answer = await persist(name, args);
  if (answer.status === FONT_LOST) {
    for (const id of args.work?.fonts ?? []) await persist("add_font", { file: await fontFile(id) });
    answer = await persist(name, args);
  }
  if (!answer.kind.includes("json")) {
    if (answer.status === 200) return answer.body;
    const message = `Matinee could not do that (error ${answer.status}). Your work is as it was.`;
    throw new Refusal({ message, faults: [] });
  }
  const data = JSON.parse(new TextDecoder().decode(answer.body));
  if (answer.status !== 200) throw new Refusal(data);
  return data;
}

/** @type {(name: string, args: object) => Promise<Answer>} */
async function persist(name, args) {
  for (;;) {
    try {
      return await line.send(name, JSON.stringify(args));
    } catch (error) {
      await notify(`${error instanceof Error ? error.message : error} Your work is kept.`, "Try again");
    }
  }
}

/** Show why something was refused, where there is no field to show it beside.
 * @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  notify(error.message);
}

/** Show beside a field why its change was refused, or clear that.
 * @type {(field: {blame: (message: string) => void}, changed: Promise<unknown>) => Promise<void>} */
export async function explain(field, changed) {
  try {
    await changed;
    field.blame("");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    field.blame(error.message);
  }
}
