// Asks the browser to keep the site and the visitor's storage. Neither can be asked for over plain http.

/** Whether this browser has a copy of the site already, of this build or an earlier one. */
export const isKept = () => Boolean(navigator.serviceWorker?.controller);

export function makeItLast() {
  // Ignore a failure, as in a private window: the table works without the service worker.
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => {});
  // Have the service worker check its cached copy, which may have been cleared since the last visit.
  navigator.serviceWorker?.controller?.postMessage({ opened: true });
  // Firefox prompts the visitor for this, so wait for a click, and never ask from a frame in somebody's blog.
  if (window === top) addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
}
