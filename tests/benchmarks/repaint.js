// Runs in the page. Times each click to the end of the first frame that is painted after the table changes.
export default (table) => {
  window.repaints = [];
  let tapped = null;
  table.addEventListener("click", () => (tapped = performance.now()), true);
  new MutationObserver((changes) => {
    // A card that lands is the end of an earlier tap.
    if (tapped === null || changes.every(({ attributeName }) => attributeName === "data-awaited")) return;
    const start = tapped;
    tapped = null;
    // A message posted from a frame callback arrives once that frame has been laid out and painted.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.repaints.push(performance.now() - start);
    requestAnimationFrame(() => channel.port2.postMessage(null));
  }).observe(table.querySelector(".kw-screen"), { subtree: true, childList: true, attributes: true });
};
