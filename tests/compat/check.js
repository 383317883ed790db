// Holds all of our JavaScript and CSS to the floor in support.js. `.ci/compat` runs it.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { faultsIn } from "./faults.js";

// What a browser may lack and lose nothing that matters: a feature anywhere, or "file feature".
const HARMLESS = {
  "css.at-rules.property": "it only saves time: an unregistered property has the same value",
  "css.properties.cursor.pointer": "a finger has no cursor",
  "css.properties.resize": "the box scrolls",
  "css.properties.print-color-adjust": "the table is not for printing, and a printout's cards are pictures",
  "api.HTMLElement.focus.options_preventScroll_parameter": "what has the focus was just tapped, so it is in sight",
  "floor.js api.AbortSignal.any_static": "this is where it is supplied",
  "offline.js api.caches": "a service worker runs only where it is there",
  "lasting.js api.Navigator.serviceWorker": "the site then needs the network",
  "failures.js api.Navigator.serviceWorker": "there is then no kept copy to ask for",
  "opening.js api.Window.beforeunload_event": "it is only kept from Voila",
  "base.css css.selectors.fullscreen": "it is in a forgiving :is() beside its prefixed twin",
  "widget.css css.selectors.fullscreen": "it is in a forgiving :is() beside its prefixed twin",
  "fullscreen.js api.Document.fullscreenEnabled": "it is the test for the other three",
  "fullscreen.js api.Document.fullscreenElement": "its prefixed twin stands in",
  "fullscreen.js api.Document.exitFullscreen": "its prefixed twin stands in",
  "fullscreen.js api.Element.requestFullscreen": "its prefixed twin stands in",
};

const paths = readdirSync("kingswidget", { recursive: true })
  .filter((path) => /\.(css|js|html|j2)$/.test(path))
  .map((path) => `kingswidget/${path}`);
const faults = faultsIn(new Map(paths.map((path) => [path, readFileSync(path, "utf8")]))).filter(
  ({ path, feature }) => !(feature in HARMLESS || `${basename(path)} ${feature}` in HARMLESS),
);
for (const { path, line, feature, why } of faults) console.log(`${path}:${line}: ${feature} ${why}`);
console.log(`Checked ${paths.length} files against the oldest browsers. Faults: ${faults.length}.`);
process.exitCode = faults.length ? 1 : 0;
