// Says why the site cannot open. It is inlined in the page, since any other file may be the one that failed to load.

/** @param {"download" | "start" | "file" | "locked"} cause */
function tellFailure(cause) {
  var loading = document.getElementById("loading");
  if (!loading || loading.hasAttribute("data-failed")) return;
  loading.setAttribute("data-failed", cause);
  loading.hidden = false;
  loading.children[0].textContent = early("failed_" + cause);
  loading.children[1].setAttribute("hidden", "");
  if (cause !== "file") loading.children[2].removeAttribute("hidden");
  if (cause === "download") askForTheKeptCopy();
}

/** Ask site/offline.js to fall back. If it has another complete build, it answers, and serves that on reload. */
function askForTheKeptCopy() {
  var workers = navigator.serviceWorker;
  if (!workers || !workers.controller) return;
  workers.onmessage = function () {
    location.reload();
  };
  workers.controller.postMessage({ failed: document.documentElement.getAttribute("data-build") });
}

// A half-uploaded script is served as if it were whole, so the only sign of it is a syntax error.
addEventListener("error", function (event) {
  if (event.error instanceof SyntaxError && event.filename.indexOf("/files/") >= 0) tellFailure("download");
});

// A tutorial's notice starts hidden. In an old browser only that notice is replaced, so the text stays readable.
var notice = /** @type {HTMLElement} */ (document.getElementById("loading"));
var wasHidden = notice.hidden;
if (!admit(wasHidden ? notice : document.body)) {
  notice.setAttribute("data-failed", "old");
  if (!wasHidden) stop();
} else if (location.protocol === "file:") tellFailure("file");
else if (!window.WebAssembly) tellFailure("locked");
notice.hidden = wasHidden;
