// The entry point of a tutorial's page on the site. Python is fetched only for a reader who wants to play.

import { all } from "./dom.js";
import { readFaces } from "./faces.js";
import { makeItLast } from "./lasting.js";
import { mount } from "./main.js";
import { loading, site, startPython } from "./python.js";

/** @type {ReturnType<typeof startPython> | undefined} */
let open;

/** @param {HTMLElement} button */
async function play(button) {
  const place = /** @type {HTMLElement} */ (button.parentElement);
  button.textContent = siteWord("waiting");
  if (!open) {
    loading.hidden = false;
    if (loading.dataset.failed) return;
    open = startPython(true);
    readFaces(site.cards);
  }
  const transport = await open("cells", "open_cell", JSON.stringify(site.cells.slice(0, Number(button.dataset.cells))));
  loading.hidden = true;
  place.replaceChildren();
  place.classList.add("kw-live-here");
  mount(place, transport);
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: "nearest" });
  makeItLast();
}

for (const button of all(document.body, "[data-cells]")) {
  button.addEventListener("click", () => play(button), { once: true });
}
