// Brings the oldest browsers that we support up to what anywidget needs, and turns older ones away with a notice.
// Every host puts this first. It is ES5, and no module, so that any browser can read it.

// The newest features that the table needs: the last that Safari, Chrome and Firefox each gained.
var NEEDED = ["(container-type: inline-size)", "(height: 1dvh)", "selector(:has(a))"];

/** The visitor's language, for as long as Python has not said. The order is that of app/shell/language.py. */
function earlyLanguage() {
  var page = document.documentElement;
  var linked = /[?&]lang=([\w-]+)/i.exec(location.search);
  // A tutorial's page is written in just one language.
  var tags = [page.getAttribute("data-written-in"), linked && linked[1]];
  // A site keeps its items apart from those of any other on its host.
  var folder = page.hasAttribute("data-build") ? location.pathname.replace(/\/[^/]*$/, "") : "";
  var key = (folder && "at/" + encodeURIComponent(folder) + "/") + "language";
  try {
    tags.push(sessionStorage.getItem("kingswidget/tab/" + key), localStorage.getItem("kingswidget/" + key));
  } catch (_) {
    // Storage is switched off.
  }
  tags = tags.concat(page.getAttribute("data-language"), navigator.languages || navigator.language);
  return tags.map(ourCode).filter(Boolean)[0] || "en";
}

/** @param {string | null} tag */
function ourCode(tag) {
  var whole = String(tag).toLowerCase().replace("_", "-");
  var fitting = Object.keys(EARLY_WORDS).filter(function (code) {
    return code.toLowerCase() === whole || code === whole.split("-")[0];
  });
  return fitting.sort().pop();
}

/**
 * One of the sentences that a page may need with no Python.
 * @param {string} name
 */
function early(name) {
  return EARLY_WORDS[earlyLanguage()][name];
}

/** Put a page of our own in the visitor's language. An element names its text with `data-word`. */
function wordThePage() {
  document.documentElement.lang = earlyLanguage();
  Array.prototype.forEach.call(document.querySelectorAll("[data-word]"), function (element) {
    element.textContent = early(element.getAttribute("data-word"));
  });
}

/**
 * Can the table open here? If not, a notice takes the place of all that is in `place`.
 * @param {HTMLElement} place
 */
function admit(place) {
  if (window.CSS && CSS.supports && CSS.supports(NEEDED.join(" and "))) return true;
  var notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "margin: 1em; padding: 1em; background: #fbf7ec; color: #1f2622; font: 24px/1.4 Georgia, serif";
  notice.appendChild(document.createTextNode(early("too_old")));
  notice.lang = earlyLanguage();
  place.innerHTML = "";
  place.appendChild(notice);
  return false;
}

// Polyfill AbortSignal.any, which anywidget needs. It came with iOS 17.4, Chrome 116 and Firefox 124.
if (window.AbortSignal && !AbortSignal.any) {
  AbortSignal.any = function (signals) {
    var first = new AbortController();
    Array.from(signals).forEach(function (signal) {
      var follow = function () {
        first.abort(signal.reason);
      };
      if (signal.aborted) follow();
      else signal.addEventListener("abort", follow, { signal: first.signal });
    });
    return first.signal;
  };
}
