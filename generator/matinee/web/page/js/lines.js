// The two lines to the service: the server of `matinee open`, and the static site's web worker.

import { showProgress } from "./notices.js";

const LONGEST_SILENCE = 120_000; // milliseconds. A worker that the browser kills sends no word of it

export class ServerLine {
  /** @type {(name: string, body: string) => Promise<Answer>} */
  async send(name, body) {
    const slow = setTimeout(() => showProgress("Working. A kind of sheet takes longer the first time…"), 1500);
    try {
      const reply = await fetch(`call/${name}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body,
      });
      return { status: reply.status, kind: reply.headers.get("Content-Type") ?? "", body: await reply.arrayBuffer() };
    } catch {
      throw new Error("Matinee has stopped. Run “matinee open” again in your terminal.");
    } finally {
      clearTimeout(slow);
      showProgress("");
    }
  }
}

export class WorkerLine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (answer: Answer) => void, reject: (error: Error) => void} | null} */
  #waiting = null;
  #watch = 0;

  /** @param {string} build The version of the site that this page belongs to. */
  constructor(build) {
    this.build = build;
    this.#start();
  }

  /** @type {(name: string, body: string) => Promise<Answer>} */
  send(name, body) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      (this.#worker ?? this.#start()).postMessage({ name, body });
      this.#watchForSilence();
    });
  }

  #start() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onerror = () => this.#fail("The part of this page that makes kits has stopped.");
    worker.onmessage = ({ data }) => {
      if ("progress" in data) showProgress(data.progress, data.share);
      if (data.failure) this.#fail(data.failure);
      if (data.answer) this.#waiting?.resolve(data.answer);
      if (data.answer) this.#waiting = null;
      if (data.build && data.build !== this.build) this.#moveOn(data.build);
      if (data.ready) dispatchEvent(new Event("engine-ready"));
      this.#watchForSilence();
    };
    this.#worker = worker;
    return worker;
  }

  /** The host has a newer site, and so no longer has what this page needs. All the user's work is kept.
   * @param {string} newer */
  #moveOn(newer) {
    if (history.state?.reloadedFor === newer) return; // a host that serves two versions at once must not cause a loop
    this.#worker?.terminate();
    showProgress("Matinee has been updated. Fetching the new version…");
    history.replaceState({ reloadedFor: newer }, "");
    dispatchEvent(new Event("moving-on"));
    location.reload();
  }

  #watchForSilence() {
    clearTimeout(this.#watch);
    if (this.#waiting) this.#watch = setTimeout(() => this.#fail("Matinee has stopped answering."), LONGEST_SILENCE);
  }

  /** Drop the worker. The next call starts another.
   * @param {string} message */
  #fail(message) {
    this.#worker?.terminate();
    this.#waiting?.reject(new Error(message));
    this.#worker = this.#waiting = null;
    showProgress("");
  }
}
