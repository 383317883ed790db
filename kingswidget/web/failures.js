// Says why the site cannot open. It is part of the page, as any other file may be the one that did not come.

var FAILURES = {
  download: "The card table did not finish downloading. Check your connection, and try again.",
  start: "The card table could not start. Close some other tabs, and try again.",
  file: "This site cannot be opened as a file. Put its folder on a web server, and open it from there.",
  locked: "This browser has WebAssembly switched off, as Lockdown Mode does. Allow this site, or use another browser.",
};

/** @param {keyof typeof FAILURES} cause */
function tellFailure(cause) {
  var loading = document.getElementById("loading");
  if (!loading || loading.hasAttribute("data-failed")) return;
  loading.setAttribute("data-failed", cause);
  loading.hidden = false;
  loading.children[0].textContent = FAILURES[cause];
  loading.children[1].setAttribute("hidden", "");
  if (cause !== "file") loading.children[2].removeAttribute("hidden");
  if (cause === "download") askForTheKeptCopy();
}

/** If site/offline.js has the whole of another build, it answers, and then serves that one to the reload. */
function askForTheKeptCopy() {
  var workers = navigator.serviceWorker;
  if (!workers || !workers.controller) return;
  workers.onmessage = function () {
    location.reload();
  };
  workers.controller.postMessage({ failed: document.documentElement.getAttribute("data-build") });
}

// A script that is still being uploaded is served as if it were whole, so its tag reports no error.
addEventListener("error", function (event) {
  if (event.error instanceof SyntaxError && event.filename.indexOf("/files/") >= 0) tellFailure("download");
});

// A tutorial, whose notice starts hidden, can be read in any browser.
var notice = /** @type {HTMLElement} */ (document.getElementById("loading"));
var wasHidden = notice.hidden;
if (!admit(wasHidden ? notice : document.body)) {
  notice.setAttribute("data-failed", "old");
  if (!wasHidden) stop();
} else if (location.protocol === "file:") tellFailure("file");
else if (!window.WebAssembly) tellFailure("locked");
notice.hidden = wasHidden;
