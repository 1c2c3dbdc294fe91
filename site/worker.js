// The static site's engine: Python, in a web worker. It fetches each optional part when Python first asks for it.

/** @typedef {{file: string, bytes: number, integrity: string}} Download */
/** @typedef {{cache: string, runtime: string, downloads: Record<string, Download>, modules: object}} Plan */

const PACKAGES = "/packages";
const AT_THE_START = ["wasm", "stdlib", "core"];
const DOWNLOAD_FAILED = "A download failed. Check your connection.";
const LONGEST_STALL = 15_000; // milliseconds. Every other call waits behind a download
/** When each part's download last stalled. It is not tried again at once, or each change would wait for it.
 * @type {Map<string, number>} */
const stalled = new Map();

class DownloadFailed extends Error {}

/** @type {(words: string, share?: number) => void} */
const progress = (words, share) => postMessage({ progress: words, share });

/** Fetch a file, from the cache if it is there. Its hash is checked, so half a file is never kept.
 * @type {(plan: Plan, name: string, arrived: (bytes: number) => void) => Promise<Blob>} */
async function download(plan, name, arrived) {
  const { file, bytes, integrity } = plan.downloads[name];
  const cache = await self.caches?.open(plan.cache).catch(() => undefined);
  const kept = await self.caches?.match(file).catch(() => undefined); // any version’s will do, as the name is a hash
  if (kept) {
    arrived(bytes);
    return kept.blob();
  }
  const stop = new AbortController();
  const giveUp = () => stalled.set(name, Date.now()) && stop.abort();
  let timer = setTimeout(giveUp, LONGEST_STALL);
  try {
    const reply = await fetch(file, { signal: stop.signal });
    if (reply.status === 404) await askForNewer();
    if (!reply.ok || !reply.body) throw new DownloadFailed();
    const counter = new TransformStream({
      transform(chunk, onward) {
        clearTimeout(timer);
        timer = setTimeout(giveUp, LONGEST_STALL);
        arrived(chunk.length);
        onward.enqueue(chunk);
      },
    });
    const whole = await new Response(reply.body.pipeThrough(counter)).blob();
    if (whole.size !== bytes || !(await matches(whole, integrity))) throw new DownloadFailed();
    cache?.put(file, new Response(whole)).catch(() => {}); // a full disk costs only the next visit's time
    return whole;
  } catch {
    throw new DownloadFailed();
  } finally {
    clearTimeout(timer);
  }
}

/** Tell the page which version of the site the host now has. The service worker passes this request on. */
async function askForNewer() {
  const reply = await fetch("engine.json?latest", { cache: "no-store" });
  postMessage({ build: (await reply.json()).cache });
}

/** @type {(data: Blob, integrity: string) => Promise<boolean>} */
async function matches(data, integrity) {
  if (!crypto.subtle) return true; // a plain http address has no hashing, and the size must do
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await data.arrayBuffer()));
  return integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** @type {(plan: Plan, names: string[], words: string) => Promise<Blob>[]} */
function downloadAll(plan, names, words) {
  const total = names.reduce((sum, name) => sum + plan.downloads[name].bytes, 0);
  let done = 0;
  /** @param {number} bytes */
  const arrived = (bytes) => {
    done += bytes;
    if (done < total) progress(`${words}: ${Math.floor((100 * done) / total)}%`, done / total);
    else progress("Warming up the projector…");
  };
  return names.map((name) => download(plan, name, arrived));
}

/** The files are compressed here, because not every host compresses them on the way.
 * @param {Blob} data */
const unzipped = (data) => data.stream().pipeThrough(new DecompressionStream("gzip"));

/** @type {(pyodide: any, part: Blob) => Promise<void>} */
async function unpack(pyodide, part) {
  const data = await new Response(unzipped(part)).arrayBuffer();
  // A part is a line of JSON, which gives each file's name and size, and then the files themselves.
  let at = new Uint8Array(data).indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(data.slice(0, at)))) {
    pyodide.FS.mkdirTree(`${PACKAGES}/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${PACKAGES}/${name}`, new Uint8Array(data, at, size), { canOwn: true });
    at += size;
  }
}

async function start() {
  progress("Fetching the projector…");
  /** @type {Plan} */
  const plan = await fetch("engine.json")
    .then((reply) => reply.json())
    .catch(() => Promise.reject(new DownloadFailed()));
  postMessage({ build: plan.cache });
  const [{ loadPyodide }, wasm, stdlib, core] = await Promise.all([
    import(`./${plan.runtime}pyodide.mjs`).catch(() => Promise.reject(new DownloadFailed())),
    ...downloadAll(plan, AT_THE_START, "Fetching the projector"),
  ]);
  // Pyodide fetches its own two large files, so they are handed to it from here.
  const fetchFromHost = self.fetch;
  self.fetch = async (address, options) => {
    const own = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib }[String(address).split("/").pop() ?? ""];
    if (!own) return fetchFromHost(address, options);
    return new Response(unzipped(own), { headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  await unpack(pyodide, core);
  pyodide.pyimport("sys").path.append(PACKAGES);
  const engine = pyodide.pyimport("matinee.web.in_browser").Engine(JSON.stringify(plan.modules));
  progress("");
  postMessage({ ready: true });
  return { plan, pyodide, engine };
}

/** @type {(name: string, body: string) => Promise<void>} */
async function answer(name, body) {
  const { plan, pyodide, engine } = await started;
  const missing = [...stalled].filter(([, when]) => Date.now() - when < 4 * LONGEST_STALL).map(([part]) => part);
  for (;;) {
    const result = engine.answer(name, body, JSON.stringify(missing));
    if (typeof result !== "string") {
      const [status, kind, bytes] = result.toJs();
      result.destroy();
      return postMessage({ answer: { status, kind, body: bytes.buffer } }, [bytes.buffer]);
    }
    const part = await downloadAll(plan, [result], "Fetching what this needs")[0].catch(() => null);
    progress("");
    if (part) {
      await unpack(pyodide, part);
      engine.arrived(result);
    } else missing.push(result); // the engine is sound, and refuses only what needs that part
  }
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  const failure =
    error instanceof DownloadFailed ? DOWNLOAD_FAILED : "The part of this page that makes kits has stopped.";
  postMessage({ failure });
}

const started = start();
started.catch(fail);
self.onmessage = ({ data }) => answer(data.name, data.body).catch(fail);
