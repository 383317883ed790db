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
  /** @param {string} code */
  const previewsIn = (code) => Promise.resolve(site.previews[code] ?? fetchPreviews(code));
  mount(main, withPreviews(python, previewsIn, showWaiting), (answered) => {
    if (!answered) return tellFailure("start");
    loading.remove();
    loading.classList.add("kw-strip");
    makeItLast();
  });
  python.then(() => readFaces(site.cards));
}

/** Drawing a scene sets the page's `lang`. All else on the page follows that. */
function followTheLanguage() {
  const page = document.documentElement;
  const follow = () => {
    wordTheSite(page.lang);
    showLinks(page.lang);
  };
  new MutationObserver(follow).observe(page, { attributeFilter: ["lang"] });
}

beOwnPage();
followTheLanguage();
if (!loading.dataset.failed) open();
