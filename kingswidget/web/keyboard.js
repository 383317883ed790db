// Arrow keys, Escape, and focus that survives a redraw. Enter and Space are the buttons' own.

import { byKey, centre } from "./dom.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// What a presenter's remote sends.
const CLICKER = { PageDown: "forward", PageUp: "back" };

function reachable(root) {
  const all = [...root.querySelectorAll("button:is(.kw-spot, .kw-button, .kw-pick)")];
  return all.filter((element) => element.offsetWidth && !element.closest("[inert]"));
}

function nearest(elements, cost) {
  const costs = elements.map(cost);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? elements[costs.indexOf(least)] : null;
}

function step(root, from, [dx, dy]) {
  const here = centre(from, root);
  return nearest(reachable(root), (element) => {
    const there = centre(element, root);
    const ahead = (there.x - here.x) * dx + (there.y - here.y) * dy;
    const aside = Math.abs((there.x - here.x) * dy + (there.y - here.y) * dx);
    return ahead > 20 ? ahead + 2.5 * aside : Number.POSITIVE_INFINITY;
  });
}

export function watchKeys(root) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // JupyterLab would take the key as a shortcut of its own.
    event.stopPropagation();
    if (event.key === "Enter" && event.repeat) {
      event.preventDefault();
    } else if (event.key === "Escape") {
      (byKey(root, "close") ?? byKey(root, "felt/clear") ?? root.querySelector(".kw-spot.kw-on"))?.click();
    } else if (event.key in CLICKER && byKey(root, "forward")) {
      event.preventDefault();
      byKey(root, CLICKER[event.key]).click();
    } else if (event.key in DIRECTIONS && event.target.matches("button")) {
      event.preventDefault();
      step(root, event.target, DIRECTIONS[event.key])?.focus();
    }
  });
}

/** Call before a redraw, and call the result after it. If the focus was here, it stays here. */
export function holdFocus(root) {
  const focused = document.activeElement;
  if (!root.contains(focused)) return () => {};
  const was = centre(focused, root);
  const onFelt = focused.matches(".kw-spot");
  return () => {
    if (focused.isConnected && !focused.closest("[inert]")) return focused.focus({ preventScroll: true });
    const options = reachable(root);
    const primary = !onFelt || root.querySelector(".kw-sheet") ? options.find((o) => o.matches(".kw-primary")) : null;
    const closest = nearest(options, (element) => {
      const { x, y } = centre(element, root);
      return Math.hypot(x - was.x, y - was.y);
    });
    (primary ?? closest)?.focus({ preventScroll: true });
  };
}
