// The entry point of the site host's page, site/page.html.

import { all } from "./dom.js";
import { readFaces } from "./faces.js";
import { isKept, makeItLast } from "./lasting.js";
import { mount } from "./main.js";
import { beOwnPage } from "./own_page.js";
import { withPreviews } from "./previews.js";
import { loading, site, startPython } from "./python.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Parameters<typeof withPreviews>[2]} */
function showWaiting(shown, keys) {
  loading.classList.toggle("kw-strip", shown !== null);
  main.classList.toggle("kw-general", shown === "general");
  for (const control of all(main, "[data-key]"))
    control.toggleAttribute("data-held", keys.includes(control.dataset.key ?? ""));
}

function open() {
  // A browser that keeps a copy of the site takes all of a build before it starts, so that it can fall back on its own.
  const python = startPython(isKept())("visitor", "open_page");
  mount(main, withPreviews(python, site.previews, showWaiting), (answered) => {
    if (!answered) return tellFailure("start");
    loading.remove();
    loading.classList.add("kw-strip");
    makeItLast();
  });
  python.then(() => readFaces(site.cards));
}

beOwnPage();
if (!loading.dataset.failed) open();
