// Runs before Voila does, and sees to it that the page opens on a busy server or a slow device.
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
const GAVE_UP = "The table did not open. Wait a minute, and then reload this page.";

// Voila ends a page's kernel with a request that needs this cookie, but never sets it (Voila issue 1458).
if (!/(^|; )_xsrf=/.test(document.cookie)) {
  const token = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a classroom server lacks
  document.cookie = `_xsrf=${token.join("")}; path=${document.currentScript?.dataset.base}; SameSite=Strict`;
}

// anywidget gives up on a widget for good after two seconds, which a slow tablet can spend on Voila's own scripts.
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => timeout(Math.max(ms, PATIENCE_MS));

/**
 * ipywidgets polls two seconds for a widget. One that comes after the last look, but before the verdict, is lost.
 * @param {WidgetManager} manager
 */
function lookOnceMore(manager) {
  const get = manager.get_model.bind(manager);
  manager.get_model = (id) => get(id).catch((error) => (manager.has_model(id) ? get(id) : Promise.reject(error)));
}

/**
 * Keep the notice up until the table is drawn. The last resort is a new kernel and a new start.
 * @param {HTMLElement} notice
 */
function waitForTheTable(notice) {
  const lastResort = setTimeout(() => {
    const tries = history.state?.tries ?? 1;
    if (tries >= MOST_TRIES) return notice.replaceChildren(GAVE_UP);
    history.replaceState({ ...history.state, tries: tries + 1 }, "");
    location.reload();
  }, PATIENCE_MS);
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".kw[data-answered]")) return;
    observer.disconnect();
    clearTimeout(lastResort);
    history.replaceState({ ...history.state, tries: 1 }, "");
    notice.remove();
  }).observe(document.body, { attributeFilter: ["data-answered"], childList: true, subtree: true });
}

// Voila sets this once its scripts are loaded, just before it asks for the first widget.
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
