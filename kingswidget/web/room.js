// A widget takes the room that its layout gives. With no height in that, it goes by the window's, as a page does.

import { one } from "./dom.js";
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
  const root = /** @type {HTMLElement} */ (one(host, ".kw"));
  const measure = () => {
    // A height, a greatest height and a grid's row all show as what stops the host from growing.
    root.style.minHeight = `${BOUNDLESS}px`;
    const room = host.offsetHeight;
    root.style.minHeight = "";
    // A greatest height that is more than the window's asks for nothing.
    const given = room > 0 && room < (host.style.height ? BOUNDLESS : innerHeight);
    const notice = one(root, ".kw-notice")?.offsetHeight ?? 0;
    host.toggleAttribute("data-bounded", room < BOUNDLESS);
    root.dataset.room = given ? (room - notice > LOW ? "tall" : "low") : "";
    const height = given ? `${room - notice}px` : "";
    if (height === root.style.getPropertyValue("--given")) return;
    root.style.setProperty("--given", height);
    root.dispatchEvent(new Event(ROOM_CHANGED));
  };
  const soon = () => requestAnimationFrame(measure);
  const [resizing, restyling] = [new ResizeObserver(soon), new MutationObserver(soon)];
  resizing.observe(host);
  resizing.observe(root);
  restyling.observe(host, { attributeFilter: ["style"] });
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    restyling.disconnect();
  });
}
