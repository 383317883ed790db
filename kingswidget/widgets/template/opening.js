// Runs before Voila does, and sees to it that the page opens on a busy server or a slow device,
// and that its kernel ends when it closes.
// Jinja includes this file, and would take two opening braces in a row for its own.

/**
 * @typedef {object} WidgetManager
 * @property {(id: string) => Promise<object>} get_model
 * @property {(id: string) => boolean} has_model
 */
/**
 * @typedef {object} Voila
 * @property {WidgetManager} [widgetManager]
 */

const PATIENCE_MS = 45_000;
const MOST_TRIES = 3;

const base = document.currentScript?.dataset.base;
const xsrf = () => /(?:^|; )_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "";
/** @type {() => string | undefined} */
const kernelId = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "null")?.kernelId;

// The request that ends a page's kernel needs this cookie, but Voila never sets it (Voila issue 1458).
if (!xsrf()) {
  const token = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a classroom server lacks
  document.cookie = `_xsrf=${token.join("")}; path=${base}; SameSite=Strict`;
}

// Stop Voila from ending the kernel at beforeunload, which iOS never fires and others fire for a page that then stays.
// We end it at pagehide instead.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
addEventListener("pagehide", () => {
  const kernel = kernelId();
  if (kernel) navigator.sendBeacon(`${base}voila/api/shutdown/${kernel}`, new URLSearchParams({ _xsrf: xsrf() }));
});
// A page that Back restores from the browser's cache has lost its kernel, so reload it.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** @param {number} tries */
const countTries = (tries) => history.replaceState({ ...history.state, tries }, "");

/** Reload for a new kernel, up to MOST_TRIES times. Then say so, if the page has our notice. */
function tryAgain() {
  const tries = history.state?.tries ?? 1;
  if (tries >= MOST_TRIES) return document.getElementById("waiting")?.replaceChildren(early("gave_up"));
  countTries(tries + 1);
  location.reload();
}

// JupyterHub refuses all but its latest XSRF cookie, and renews it only for a visit to a Jupyter page, even a 404.
// Reloading Voila's page would never help, so on a 403 we visit one in a hidden frame first.
addEventListener("DOMContentLoaded", async () => {
  const { status } = await fetch(`${base}api/kernels/${kernelId()}`, { headers: { "X-XSRFToken": xsrf() } });
  if (status !== 403) return;
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, onload: tryAgain });
  frame.sandbox.add("allow-same-origin");
  frame.src = `${base}kingswidget-needs-a-new-cookie`;
  document.body.append(frame);
});

// Lengthen anywidget's two-second timeout, which a slow tablet can spend on Voila's own scripts.
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => timeout(Math.max(ms, PATIENCE_MS));

/**
 * Retry a failed lookup. ipywidgets polls two seconds for a widget, and misses one that comes after its last poll.
 * @param {WidgetManager} manager
 */
function lookOnceMore(manager) {
  const get = manager.get_model.bind(manager);
  manager.get_model = (id) => get(id).catch((error) => (manager.has_model(id) ? get(id) : Promise.reject(error)));
}

/**
 * Keep the notice up until the table is drawn.
 * @param {HTMLElement} notice
 */
function waitForTheTable(notice) {
  const lastResort = setTimeout(tryAgain, PATIENCE_MS);
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".kw[data-answered]")) return;
    observer.disconnect();
    clearTimeout(lastResort);
    countTries(1);
    notice.remove();
  }).observe(document.body, { attributeFilter: ["data-answered"], childList: true, subtree: true });
}

// Voila sets `jupyterapp` once its scripts are loaded, just before it asks for the first widget.
/** @type {Voila | undefined} */
let app;
Object.defineProperty(window, "jupyterapp", {
  get: () => app,
  /** @param {Voila} started */
  set(started) {
    app = started;
    if (app.widgetManager) lookOnceMore(app.widgetManager);
    // Only our own page has this notice.
    const notice = document.getElementById("waiting");
    if (notice) waitForTheTable(notice);
  },
});

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("kw-dark", dark.matches);
dark.onchange = followTheme;
followTheme();
