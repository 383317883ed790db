// Fetches and starts Python, and then carries messages to it. web/python.js is the other end.
// It is no module, as Pyodide 0.24 loads itself with importScripts.

const STALLED_MS = 30_000;
const TYPES = { js: "text/javascript", wasm: "application/wasm" };

/**
 * Each file by its name. They are fetched here, so that progress can be told and a host need not know their types.
 * @param {Record<string, number>} sizes By address.
 */
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let [received, percent, waiting] = [0, 0, watch()];

  /** @param {[string, number]} file */
  async function fetchOne([url, size]) {
    const reader = (await fetch(url, { signal: stalled.signal })).body?.getReader();
    const parts = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(waiting);
      waiting = watch();
      parts.push(part.value);
      received += part.value.length;
      const now = Math.min(100, Math.floor((100 * received) / total));
      if (now > percent) postMessage({ percent: now });
      percent = now;
    }
    const blob = new Blob(parts, { type: Object.entries(TYPES).find(([end]) => url.endsWith(`.${end}`))?.[1] });
    // A wrong size means an error page, or a download that was cut short.
    if (blob.size !== size) throw new Error(`${url} has ${blob.size} bytes, not ${size}.`);
    return /** @type {const} */ ([nameOf(url), blob]);
  }

  try {
    return new Map(await Promise.all(Object.entries(sizes).map(fetchOne)));
  } finally {
    clearTimeout(waiting);
    stalled.abort();
  }
}

/** @param {unknown} url */
const nameOf = (url) => String(url).split("/").at(-1);

/** @param {Map<string | undefined, Blob>} files */
async function start(files) {
  self.fetch = async (url) => new Response(files.get(nameOf(url)));
  for (const name of ["pyodide.js", "pyodide.asm.js"])
    importScripts(URL.createObjectURL(files.get(name) ?? new Blob()));
  const pyodide = await loadPyodide({ indexURL: new URL(".", location.href).href });
  // Imported objects live for good, so freeze them. Scanning them for garbage would slow the start and every tap.
  pyodide.runPython("import gc; gc.disable(); import kingswidget.site.visitor; gc.freeze(); gc.enable()");
  return { pyodide, opening: await files.get("opening.json")?.text() };
}

/**
 * Give a port a Session of its own. One that fails may be half changed, so it ends, and the page offers a reload.
 * @param {Awaited<ReturnType<typeof start>>} python
 * @param {MessagePort} port
 * @param {string[]} wanted The module and the function that open it, and what that function is given.
 */
function serve({ pyodide, opening }, port, [module, name, given = opening ?? ""]) {
  /** @param {() => void} work */
  const contained = (work) => {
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
    port.onmessage = ({ data: [text, data] }) => contained(() => receive(text, data && pyodide.toPy(data)));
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

// The first message lists the files. Each later one asks for a Session.
self.onmessage = ({ data: sizes }) => {
  const started = download(sizes).catch(failed("download")).then(start).catch(failed("start"));
  self.onmessage = async ({ data: wanted, ports: [port] }) => serve(await started, port, wanted);
};
