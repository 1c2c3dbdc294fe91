// A kit or an event with its history. The browser keeps it, and every tab that has it open stays in step.

import { askToBeKept, exchange, newId } from "./shelf.js";

const STEPS_KEPT = 50;
const otherTabs = new BroadcastChannel("matinee");

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Add a step after the present one, or after step `from`, and drop any that were undone.
 * @type {<Step>(record: {history: Step[], at: number}, step: Step, from?: number) => void} */
export function advance(record, step, from = record.at) {
  record.history = [...record.history.slice(0, from + 1), step].slice(-STEPS_KEPT - 1);
  record.at = record.history.length - 1;
}

/** Give what a saved file would hold, in a form that can be compared.
 * @param {Project | KeptEvent} record */
export function filedAs(record) {
  return "game" in record ? record.history[record.at].kit : JSON.stringify([record.history[record.at], record.printed]);
}

/** Say how some work stands against its file. The browser's own copy can be cleared without warning.
 * @param {Project | KeptEvent} record */
export function fileState(record) {
  if (!record.filed) return "Not saved to a file";
  return record.filed === filedAs(record) ? "Saved to a file" : "Changed since you saved it";
}

/** @template {Project | KeptEvent} Kept */
export class Journal {
  /** @type {((record: Kept) => void)[]} */
  #unkept = [];
  /** @type {Promise<void> | null} */
  #next = null;
  #last = Promise.resolve();
  #closing = new AbortController();
  /** @type {string | undefined} */
  #version;

  /** @param {string} store
   * @param {Kept} record It is changed in place.
   * @param {() => void} changedElsewhere */
  constructor(store, record, changedElsewhere) {
    this.store = store;
    this.record = record;
    this.changedElsewhere = changedElsewhere;
    this.#version = record.version;
    const listening = { signal: this.#closing.signal };
    otherTabs.addEventListener("message", ({ data }) => data === record.id && this.sync(), listening);
    // A sleeping tab hears no messages. It must not start on the database as it falls asleep, or WebKit locks that.
    addEventListener("visibilitychange", () => document.hidden || this.sync(), listening);
  }

  close() {
    this.#closing.abort();
  }

  /** Make a change at once. If another tab has got in first, `edit` is run again on what that tab kept.
   * @param {(record: Kept) => unknown} edit */
  change(edit) {
    edit(this.record);
    this.#unkept.push(edit);
    return this.sync();
  }

  /** Keep this tab's changes, and take in any other's. */
  sync() {
    this.#next ??= this.#last.then(() => this.#exchange());
    this.#last = this.#next;
    return this.#next;
  }

  async #exchange() {
    this.#next = null;
    let [isNews, version] = [false, ""];
    /** @param {Kept | undefined} kept */
    const merged = (kept) => {
      const edits = this.#unkept.splice(0);
      if (kept && kept.version !== this.#version) {
        [isNews, this.#version] = [true, kept.version];
        for (const edit of edits) edit(kept);
        Object.assign(this.record, kept);
      }
      if (!edits.length) return undefined;
      version = newId();
      return Object.assign(this.record, { version, saved: Date.now() });
    };
    if ((await exchange(this.store, this.record.id, merged)) && version) {
      this.#version = version;
      otherTabs.postMessage(this.record.id);
      if (this.record.at > 0) askToBeKept();
    }
    if (isNews && !this.#closing.signal.aborted) this.changedElsewhere();
  }
}
