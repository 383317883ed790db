// Sizes a widget to the height that its layout gives. With none, it goes by the window's height, as a page does.

import { all } from "./dom.js";
import { ROOM_CHANGED } from "./view.js";

const BOUNDLESS = 100_000;
// The height below which the style sheets lay a table out as for a phone on its side.
const LOW = 500;

/**
 * Keep the widget fitted to its host until `signal` aborts.
 * @param {HTMLElement} host The element that ipywidgets gives the layout's styles to.
 * @param {AbortSignal} signal
 */
export function watchRoom(host, signal) {
  const [root, log] = all(host, ".kw, .kw-log");
  const measure = () => {
    // Make the content huge and see where the host stops. That finds a height, a max-height or a grid row alike.
    root.style.minHeight = `${BOUNDLESS}px`;
    const room = host.offsetHeight;
    root.style.minHeight = "";
    // Ignore a max-height that is taller than the window.
    const given = room > 0 && room < (host.style.height ? BOUNDLESS : innerHeight);
    log.style.setProperty("--log-height", given ? `${Math.floor(room / 3)}px` : "");
    const left = room - log.offsetHeight;
    host.toggleAttribute("data-bounded", room < BOUNDLESS);
    root.dataset.room = given ? (left > LOW ? "tall" : "low") : "";
    const height = given ? `${left}px` : "";
    if (height === root.style.getPropertyValue("--given")) return;
    root.style.setProperty("--given", height);
    root.dispatchEvent(new Event(ROOM_CHANGED));
  };
  const soon = () => requestAnimationFrame(measure);
  const [resizing, restyling] = [new ResizeObserver(soon), new MutationObserver(soon)];
  for (const part of [host, root, log]) resizing.observe(part);
  restyling.observe(host, { attributeFilter: ["style"] });
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    restyling.disconnect();
  });
}
