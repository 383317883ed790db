// The transport of the site host. site/worker.js is the other end.

/** @import { Listener, Transport } from "./messages.d.ts" */
/** @import { Previews } from "./previews.js" */

const STARTING = "Shuffling the cards…";
const FETCHING_MORE = "Fetching this part of the card table…";

/**
 * What site/pages.py puts in a page.
 * @type {{worker: string, python: Record<string, number>[], cards: string[], previews: Previews, cells: string[]}}
 */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "{}");
export const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));

/** @param {number} percent */
function showProgress(percent) {
  const [words, bar] = loading.children;
  if (loading.dataset.failed) return;
  if (percent < 100) return bar.setAttribute("value", String(percent));
  bar.removeAttribute("value");
  words.textContent = STARTING;
}

/** Say that Python waits for a file. Returns the function that takes that back. */
function showFetching() {
  loading.children[0].textContent = FETCHING_MORE;
  if (loading.isConnected) return () => {};
  document.body.append(loading);
  return () => loading.remove();
}

/**
 * Resolves once the first scene has come.
 * @param {MessagePort} port
 * @returns {Promise<Transport>}
 */
function transportOn(port) {
  let scene = "";
  let lost = false;
  /** @type {(() => void) | null} */
  let endWait = null;
  /** @type {Listener | null} */
  let listener = null;

  /** @type {Transport} */
  const transport = {
    scene: () => scene,
    listen(given) {
      listener = given;
    },
    send: (message, data) => (lost ? listener?.lost() : port.postMessage([JSON.stringify(message), data])),
    close() {
      listener = null;
      port.close();
    },
    isComing: () => endWait !== null,
  };

  return new Promise((resolve) => {
    port.onmessage = ({ data: [kind, text, data] }) => {
      endWait?.();
      endWait = kind === "waiting" ? showFetching() : null;
      if (endWait) return;
      if (kind === "command") return listener?.command(JSON.parse(text), data);
      if (kind === "lost") {
        lost = true;
        return listener ? listener.lost() : tellFailure("start");
      }
      scene = text;
      listener?.scene();
      resolve(transport);
    };
  });
}

/**
 * Start fetching Python, with its progress in `loading`. Returns the function that opens a Session there.
 * @param {boolean} [whole] Whether to wait even for the files that a first card does not need.
 * @returns {(...wanted: string[]) => Promise<Transport>}
 */
export function startPython(whole = false) {
  const worker = new Worker(site.worker);
  worker.onerror = () => tellFailure("download");
  worker.onmessage = ({ data }) => (data.failed ? tellFailure(data.failed) : showProgress(data.percent));
  const [runtime, first, later] = site.python.map((sizes) =>
    Object.entries(sizes).map(([path, size]) => [new URL(path, location.href).href, size]),
  );
  worker.postMessage(whole ? [runtime, [...first, ...later], []] : [runtime, first, later]);
  return (...wanted) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(wanted, [port2]);
    return transportOn(port1);
  };
}
