// Runs in the page. Times from a tap, a keystroke or a choice of files to the last thing that it brings about.
export default (table) => {
  let [start, end] = [0, 0];
  const mark = () => {
    // A message posted from a frame callback arrives once that frame has been laid out and painted.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => (end = performance.now());
    requestAnimationFrame(() => channel.port2.postMessage(null));
  };
  for (const kind of ["click", "input", "change"]) addEventListener(kind, () => (start ||= performance.now()), true);
  new MutationObserver((changes) => {
    // A card that lands is the end of an animation, which nobody waits for.
    if (changes.some(({ attributeName }) => attributeName !== "data-awaited")) mark();
  }).observe(table.querySelector(".kw-screen"), { subtree: true, childList: true, attributes: true });
  new MutationObserver(mark).observe(table.querySelector(".kw-warnings"), { subtree: true, childList: true });

  // A download and a printout change nothing on the screen.
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    mark();
    return createObjectURL(blob);
  };
  table.addEventListener("load", ({ target }) => target.matches(".kw-printout") && mark(), true);

  window.stopwatch = {
    reset() {
      [start, end] = [0, 0];
    },
    read: () => start && end > start && !table.querySelector(".kw-work") && end - start,
  };
};
