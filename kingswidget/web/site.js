// The entry point of the site host's page, site/page.html.

import { address } from "./address.js";
import { all, closest } from "./dom.js";
import { readFaces } from "./faces.js";
import { makeItLast } from "./lasting.js";
import { mount } from "./main.js";
import { beOwnPage } from "./own_page.js";
import { loading, site, startPython } from "./python.js";
import { makeView } from "./view.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * Show a prebuilt first page while Python loads. Returns the function that swaps in the real page, and repeats there
 * the last tap made on the preview.
 * @param {string} scene
 */
function showHome(scene) {
  const home = Object.assign(document.createElement("div"), { className: "kw-preview" });
  main.after(home);
  const closing = new AbortController();
  const { root, draw } = makeView(home, closing.signal);
  draw(JSON.parse(scene));
  loading.classList.add("kw-strip");
  // Disable uploads, since Python is not running yet to take a file.
  for (const input of all(root, "input")) input.setAttribute("disabled", "");
  root.addEventListener("click", ({ target }) => {
    const chosen = closest(target, "button");
    if (chosen) for (const button of all(root, "button")) button.toggleAttribute("data-chosen", button === chosen);
  });
  return () => {
    const [chosen, focused] = ["[data-chosen]", ":focus"].map((which) => all(root, which)[0]?.dataset.key);
    closing.abort();
    home.remove();
    const twin = (/** @type {string | undefined} */ key) => all(main, `[data-key="${key}"]`)[0];
    twin(focused)?.focus();
    twin(chosen)?.click();
  };
}

async function open() {
  const opening = startPython()("visitor", "open_page");
  const handOver = site.home && !address() ? showHome(site.home) : () => {};
  const transport = await opening;
  mount(main, transport, (answered) => {
    if (!answered) return tellFailure("start");
    loading.remove();
    handOver();
    makeItLast();
  });
  readFaces(site.cards);
}

beOwnPage();
if (!loading.dataset.failed) open();
