// Fetches and starts Python, and then carries messages to it. web/python.js is the other end.
// It is no module, as Pyodide 0.24 loads itself with importScripts.

const STALLED_MS = 30_000;
const LONGEST_WAIT_MS = 120_000;
const TYPES = { js: "text/javascript", wasm: "application/wasm" };

/** @typedef {[url: string, size: number]} Listed */

/**
 * The files that have come, by name. They are fetched here, so that progress can be told and a host need not know
 * their types.
 * @type {Map<string, ArrayBuffer>}
 */
const files = new Map();
/** @type {Listed[]} */
let later = [];
let quietly = new AbortController();
let settled = false;
/**
 * The port whose message Python is answering.
 * @type {MessagePort | undefined}
 */
let asking;
// Pyodide is given a `fetch` that reads from `files`.
const fetchFromHost = fetch.bind(self);

/** @param {unknown} url */
const nameOf = (url) => String(url).split("/").at(-1) ?? "";

/**
 * @param {Listed} file
 * @param {ArrayBuffer} bytes
 */
function keep([url, size], bytes) {
  // A wrong size means an error page, or a download that was cut short.
  if (bytes.byteLength !== size) throw new Error(`${url} has ${bytes.byteLength} bytes, not ${size}.`);
  files.set(nameOf(url), bytes);
}

/** @param {string} name */
function take(name) {
  const bytes = files.get(name);
  files.delete(name);
  return bytes;
}

/**
 * @param {Listed[]} wanted
 * @param {(bytes: number) => void} came
 */
async function download(wanted, came, stalled = new AbortController()) {
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let waiting = watch();

  /** @param {Listed} file */
  async function fetchOne(file) {
    const reader = (await fetchFromHost(file[0], { signal: stalled.signal })).body?.getReader();
    const parts = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(waiting);
      waiting = watch();
      parts.push(part.value);
      came(part.value.length);
    }
    keep(file, await new Blob(parts).arrayBuffer());
  }

  try {
    await Promise.all(wanted.map(fetchOne));
  } finally {
    clearTimeout(waiting);
    stalled.abort();
  }
}

/**
 * Returns the function that counts bytes as they come, and tells the page.
 * @param {Listed[]} wanted
 */
function progressOf(wanted) {
  const total = wanted.reduce((sum, [, size]) => sum + size, 0);
  let [received, percent] = [0, 0];
  return (/** @type {number} */ bytes) => {
    received += bytes;
    const now = Math.min(100, Math.floor((100 * received) / total));
    if (now > percent) postMessage({ percent: now });
    percent = now;
  };
}

/**
 * Do what can wait until the first screen has been sent.
 * @param {Pyodide} pyodide
 */
function settle(pyodide) {
  settled = true;
  // What has been imported lives for good, so freeze it. Scanning it for garbage would slow every tap.
  pyodide.runPython("gc.freeze(); gc.enable()");
  fetchQuietly();
}

function fetchQuietly() {
  quietly = new AbortController();
  const wanted = later.filter(([url]) => !files.has(nameOf(url)));
  // A failure can pass, as `waitFor` asks again for a file that is needed.
  download(wanted, () => {}, quietly).catch(() => {});
}

/**
 * A file for Python, or nothing if it cannot be had. An import cannot be put off, so this blocks until the file comes.
 * @param {string} name
 */
function waitFor(name) {
  const file = later.find(([url]) => nameOf(url) === name);
  const interrupts = file && !files.has(name);
  if (interrupts) {
    asking?.postMessage(["waiting"]);
    // A blocked worker cannot read the download that is under way, which would only share the line.
    quietly.abort();
    const request = new XMLHttpRequest();
    request.open("GET", file[0], false);
    Object.assign(request, { responseType: "arraybuffer", timeout: LONGEST_WAIT_MS });
    try {
      request.send();
      keep(file, request.response);
    } catch (error) {
      console.warn(error);
    }
  }
  const bytes = take(name);
  if (bytes) later = later.filter((each) => each !== file);
  if (bytes && interrupts && settled) fetchQuietly();
  return bytes;
}

function startPyodide() {
  /** @param {string} name */
  const blobOf = (name) =>
    new Blob([take(name) ?? ""], { type: Object.entries(TYPES).find(([end]) => name.endsWith(`.${end}`))?.[1] });
  self.fetch = async (url) => new Response(blobOf(nameOf(url)));
  for (const name of ["pyodide.js", "pyodide.asm.js"]) importScripts(URL.createObjectURL(blobOf(name)));
  return loadPyodide({ indexURL: new URL(".", location.href).href });
}

/**
 * Pyodide has the line to itself, so that it can be starting while our own code comes.
 * @param {Listed[]} runtime
 * @param {Listed[]} first
 */
async function start(runtime, first) {
  const came = progressOf([...runtime, ...first]);
  await download(runtime, came).catch(failed("download"));
  const [, pyodide] = await Promise.all([download(first, came).catch(failed("download")), startPyodide()]);
  pyodide.pyimport("packs").install((/** @type {string} */ name) => pyodide.toPy(waitFor(name)), "first.pack");
  // Importing makes little garbage, and is quicker with no search for it.
  pyodide.runPython("import gc; gc.disable(); import kingswidget.site.visitor");
  return { pyodide, opening: new TextDecoder().decode(take("opening.json")) };
}

/**
 * Give a port a Session of its own. One that fails may be half changed, so it ends, and the page offers a reload.
 * @param {Awaited<ReturnType<typeof start>>} python
 * @param {MessagePort} port
 * @param {string[]} wanted The module and the function that open it, and what that function is given.
 */
function serve({ pyodide, opening }, port, [module, name, given = opening]) {
  /** @param {() => void} work */
  const contained = (work) => {
    asking = port;
    try {
      work();
    } catch (error) {
      console.error(error);
      port.postMessage(["lost"]);
      port.close();
    }
  };
  /** @type {(kind: string, text: string, data?: PyProxy) => void} */
  const post = (kind, text, data) => port.postMessage([kind, text, data?.toJs()]);
  contained(() => {
    const receive = pyodide.pyimport(`kingswidget.site.${module}`)[name](given, post);
    port.onmessage = ({ data: [text, data] }) => {
      contained(() => receive(text, data && pyodide.toPy(data)));
      if (!settled) settle(pyodide);
    };
  });
}

/**
 * Tell the page, and stop.
 * @type {(stage: string) => (error: unknown) => Promise<never>}
 */
const failed = (stage) => (error) => {
  console.error(error);
  postMessage({ failed: stage });
  close();
  return new Promise(() => {});
};

// The first message lists the files, in the order that they are needed. Each later one asks for a Session.
self.onmessage = ({ data: [runtime, first, rest] }) => {
  later = rest;
  const started = start(runtime, first).catch(failed("start"));
  self.onmessage = async ({ data: wanted, ports: [port] }) => serve(await started, port, wanted);
};
