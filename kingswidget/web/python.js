// The transport of the site host. site/worker.js is the other end.

/** @import { Command, Listener, Transport } from "./messages.d.ts" */
/** @import { Previews } from "./previews.js" */

/** @typedef {Record<string, number>} Sizes */

/**
 * What site/pages.py puts in a page.
 * @type {{worker: string, python: Sizes[], catalogues: Record<string, Sizes>, cards: string[],
 *   previews: Record<string, Previews>, cells: string[]}}
 */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "{}");
export const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));

/** @param {string} name One of the sentences of site/words.py. */
function say(name) {
  loading.children[0].setAttribute("data-site-word", name);
  loading.children[0].textContent = siteWord(name);
}

/** @param {number} percent */
function showProgress(percent) {
  const bar = loading.children[1];
  if (loading.dataset.failed) return;
  if (percent < 100) return bar.setAttribute("value", String(percent));
  bar.removeAttribute("value");
  say("shuffling");
}

/** Say that Python waits for a file. Returns the function that takes that back. */
function showFetching() {
  say("fetching_more");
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
  // A session that opens in another language gives the page its words before anybody listens.
  /** @type {Command[]} */
  const unheard = [];

  /** @type {Transport} */
  const transport = {
    scene: () => scene,
    listen(given) {
      listener = given;
      for (const command of unheard.splice(0)) given.command(command);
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
      if (kind === "command")
        return listener ? listener.command(JSON.parse(text), data) : unheard.push(JSON.parse(text));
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

/** @param {Sizes} sizes */
const listed = (sizes) => Object.entries(sizes).map(([path, size]) => [new URL(path, location.href).href, size]);

/**
 * Start fetching Python, with its progress in `loading`. Returns the function that opens a Session there.
 * @param {boolean} [whole] Whether to wait even for the files that a first card does not need. Other languages never count.
 * @returns {(...wanted: string[]) => Promise<Transport>}
 */
export function startPython(whole = false) {
  const worker = new Worker(site.worker);
  worker.onerror = () => tellFailure("download");
  worker.onmessage = ({ data }) => (data.failed ? tellFailure(data.failed) : showProgress(data.percent));
  const [runtime, first, later] = site.python.map(listed);
  const { [earlyLanguage()]: inUse = {}, ...others } = site.catalogues;
  const [now, afterwards] = whole ? [[...first, ...later], []] : [first, later];
  worker.postMessage([runtime, [...now, ...listed(inUse)], [...afterwards, ...Object.values(others).flatMap(listed)]]);
  return (...wanted) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(wanted, [port2]);
    return transportOn(port1);
  };
}
