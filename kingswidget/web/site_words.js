// Keeps what surrounds the table in the visitor's language. It is inlined in a site's page, to run before any file comes.

/** @import { Previews } from "./previews.js" */

/** @type {Record<string, Promise<Previews | undefined>>} */
var previewsAsked = {};

/**
 * One of the sentences of site/words.py.
 * @param {string} name
 */
function siteWord(name) {
  return SITE_WORDS[earlyLanguage()][name];
}

/**
 * The previews of a language that the page does not carry. Without them the visitor just waits for Python.
 * @param {string} code
 */
function fetchPreviews(code) {
  var path = SITE_WORDS[code].previews;
  if (path && !previewsAsked[code]) {
    previewsAsked[code] = fetch(path)
      .then(function (response) {
        return response.json();
      })
      .catch(function () {});
  }
  return previewsAsked[code];
}

/** @param {string} code */
function wordTheSite(code) {
  var said = SITE_WORDS[code];
  /** @type {(selector: string, name: string, value: string) => void} */
  var set = function (selector, name, value) {
    var element = document.querySelector(selector);
    if (element) element.setAttribute(name, value);
  };
  document.title = said.title;
  set("meta[name=description]", "content", said.description);
  set("link[rel=manifest]", "href", said.manifest);
  set("#loading progress", "aria-label", said.progress);
  Array.prototype.forEach.call(document.querySelectorAll(":not([data-failed]) > [data-site-word]"), function (element) {
    element.textContent = said[element.getAttribute("data-site-word")];
  });
}

/** @param {string} code */
function showLinks(code) {
  Array.prototype.forEach.call(document.querySelectorAll(".kw-more"), function (links) {
    links.hidden = links.getAttribute("data-for") !== code;
  });
}

document.documentElement.lang = earlyLanguage();
wordTheSite(earlyLanguage());
