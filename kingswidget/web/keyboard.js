// Arrow keys, Escape, and focus that survives a redraw. Enter and Space are the buttons' own.

import { all, byKey, centre, closest, focusedNear, one } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// What a presenter's remote sends.
/** @type {Record<string, string>} */
const CLICKER = { PageDown: "forward", PageUp: "back" };

/** @param {HTMLElement} root */
function reachable(root) {
  const buttons = all(root, "button:is(.kw-spot, .kw-button, .kw-pick), a.kw-button");
  return buttons.filter((element) => element.offsetWidth && !element.closest("[inert]"));
}

/**
 * @param {HTMLElement[]} elements
 * @param {(element: HTMLElement) => number} cost
 */
function nearest(elements, cost) {
  const costs = elements.map(cost);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? elements[costs.indexOf(least)] : null;
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 */
function step(root, from, [dx, dy]) {
  const here = centre(from, root);
  return nearest(reachable(root), (element) => {
    const there = centre(element, root);
    const ahead = (there.x - here.x) * dx + (there.y - here.y) * dy;
    const aside = Math.abs((there.x - here.x) * dy + (there.y - here.y) * dx);
    return ahead > 20 ? ahead + 2.5 * aside : Number.POSITIVE_INFINITY;
  });
}

/** @param {HTMLElement} root */
export function watchKeys(root) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // JupyterLab would take the key as a shortcut of its own.
    event.stopPropagation();
    const button = closest(event.target, "button, a.kw-button");
    if (event.key === "Enter" && event.repeat) {
      event.preventDefault();
    } else if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) {
      byKey(root, event.target.dataset.enter ?? "")?.click();
      // The click takes the focus from the field, but an answer that turns out wrong is typed again.
      if (event.target.closest(".kw-typing")) event.target.focus();
    } else if (event.key === "Escape") {
      (byKey(root, "close") ?? byKey(root, "felt/clear") ?? one(root, ".kw-spot.kw-on"))?.click();
    } else if (event.key in CLICKER && byKey(root, "forward")) {
      event.preventDefault();
      byKey(root, CLICKER[event.key])?.click();
    } else if (event.key in DIRECTIONS && button) {
      event.preventDefault();
      step(root, button, DIRECTIONS[event.key])?.focus();
    }
  });
}

/**
 * Call before a redraw, and call the result after it. If the focus was here, it stays here.
 * @param {HTMLElement} root
 */
export function holdFocus(root) {
  const focused = focusedNear(root);
  if (!(focused instanceof HTMLElement && root.contains(focused))) return () => {};
  const was = centre(focused, root);
  const onFelt = focused.matches(".kw-spot");
  return () => {
    if (focused.isConnected && !focused.closest("[inert]")) return focused.focus({ preventScroll: true });
    // A second Enter on "End turn" must not show the next player's hand, so no button of the cover gets the focus.
    const cover = one(root, ".kw-hand-over .kw-scroll");
    if (cover) return cover.focus({ preventScroll: true });
    const options = reachable(root);
    const primary = !onFelt || root.querySelector(".kw-sheet") ? options.find((o) => o.matches(".kw-primary")) : null;
    const nearby = nearest(options, (element) => {
      const { x, y } = centre(element, root);
      return Math.hypot(x - was.x, y - was.y);
    });
    (primary ?? nearby)?.focus({ preventScroll: true });
  };
}
