// A widget takes the room that its layout gives. With no height in that, it goes by the window's, as a page does.

import { all } from "./dom.js";
import { ROOM_CHANGED } from "./view.js";

const BOUNDLESS = 100_000;
// The height below which the style sheets lay a table out as for a phone on its side.
const LOW = 500;

/**
 * Until `signal` aborts.
 * @param {HTMLElement} host The element that ipywidgets gives the layout's styles to.
 * @param {AbortSignal} signal
 */
export function watchRoom(host, signal) {
  const [root, log] = all(host, ".kw, .kw-log");
  const measure = () => {
    // A height, a greatest height and a grid's row all show as what stops the host from growing.
    root.style.minHeight = `${BOUNDLESS}px`;
    const room = host.offsetHeight;
    root.style.minHeight = "";
    // A greatest height that is more than the window's asks for nothing.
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
