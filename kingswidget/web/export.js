// Completes an exported walkthrough with the code and style that draw it. So a host need give Python none of them.

/** @import { Assets } from "./anywidget.d.ts" */

// The same list is in web/__init__.py, which builds the export that Python saves.
const IN_AN_EXPORT = ["floor.js", "loader.js", "replay.js"];
const IMPORT = /from "\.\/([\w-]+\.js)";/g;

/**
 * Fetch a file of the front end. On our own pages, the modules and style.css are in one folder.
 * @param {string} name
 */
let read = async (name) => {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.text();
};

/**
 * Read the front end from a widget's assets instead, since a widget's modules have no URLs to fetch.
 * @param {Assets} assets
 */
export function exportFrom({ modules, style }) {
  read = async (name) => modules[name] ?? style;
}

/**
 * @param {BufferSource} html
 * @param {string} slot The text that the front end takes the place of.
 */
export async function withFrontEnd(html, slot) {
  /** @type {Record<string, string>} */
  const modules = {};
  // Iterating over a Set also visits the names that are added on the way.
  const names = new Set(IN_AN_EXPORT);
  for (const name of names) {
    modules[name] = await read(name);
    for (const [, other] of modules[name].matchAll(IMPORT)) names.add(other);
  }
  const json = JSON.stringify({ modules, style: await read("style.css") }).replaceAll("<", "\\u003c");
  return new TextDecoder().decode(html).replace(slot, () => json);
}
