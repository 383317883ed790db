// Has the browser keep the site, and what a visitor stores there. Neither can be asked for over plain http.

export function makeItLast() {
  // The table works without it, as in a private window.
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => {});
  // The copy that it keeps may have been cleared since the last visit.
  navigator.serviceWorker?.controller?.postMessage({ opened: true });
  // Firefox puts this question to the visitor, so it waits until they are using the table, and spares a blog's readers.
  if (window === top) addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
}
