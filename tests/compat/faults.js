// Every fault in some files of CSS, JavaScript or HTML.

import { callFaults } from "./calls.js";
import { styleFaults } from "./styles.js";
import { syntaxFaults } from "./syntax.js";

const blank = (text) => text.replace(/[^\n]/g, " ");

/** What a page has between some tags, each line where it was. What a template would fill in is left out. */
function between(tag, page) {
  const parts = page.replace(/\{%.*?%\}|\{\{.*?\}\}|\$\w+/gs, blank).split(new RegExp(`(</?${tag}\\b[^>]*>)`));
  return parts.map((part, index) => (index % 4 === 2 ? part : blank(part))).join("");
}

/** `files` maps each path to its text. */
export function faultsIn(files) {
  const [faults, scripts] = [[], new Map()];
  const note = (path, found) => faults.push(...found.map((fault) => ({ path, ...fault })));
  for (const [path, text] of files) {
    if (path.endsWith(".css")) note(path, styleFaults(text));
    else if (path.endsWith(".js")) {
      scripts.set(path, text);
      note(path, syntaxFaults(text, /\/(floor|site_words)\.js$/.test(path) ? 5 : undefined));
    } else {
      scripts.set(`${path}.js`, between("script", text));
      // A page's own scripts show the notice to browsers below the floor.
      note(path, [...styleFaults(between("style", text)), ...syntaxFaults(between("script", text), 5)]);
    }
  }
  for (const [path, found] of callFaults(scripts)) note(files.has(path) ? path : path.slice(0, -".js".length), found);
  return faults;
}
