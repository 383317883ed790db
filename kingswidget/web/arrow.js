// The arrow that shows a move: from the thing to tap first, to the thing to tap next.

/** @import { Point } from "./dom.js" */
import { byKey, centre } from "./dom.js";

// An arrow at a single key is only a head, so that it cannot seem to start on another card. Its tip is inside the key.
const [HEAD, INSIDE] = [26, 23];
const CLEARANCE = 22;

/**
 * A little way from `point` towards `other`, so that the arrow's head leaves a card readable.
 * @param {Point} point
 * @param {Point} other
 */
function nudged(point, other) {
  const share = Math.min(CLEARANCE / Math.hypot(other.x - point.x, other.y - point.y), 0.2);
  return { x: point.x + (other.x - point.x) * share, y: point.y + (other.y - point.y) * share };
}

/**
 * Point `arrow` along `keys`. With one key it points down at that key, and with none it hides.
 * It keeps out of the panel, where it would lie across words. A button there carries a mark of its own.
 * @param {HTMLElement} arrow
 * @param {HTMLElement} root
 * @param {string[]} keys
 */
export function point(arrow, root, keys) {
  const found = keys.flatMap((key) => byKey(root, key) ?? []);
  const ends = found.filter((end) => !end.closest(".kw-panel"));
  for (const button of root.querySelectorAll("[data-key]")) {
    button.toggleAttribute("data-pointed", button === found[0]);
  }
  const [first, last] = [ends[0], ends.at(-1)];
  arrow.hidden = !last;
  if (!last) return;
  const [start, end] = [centre(first, root), centre(last, root)];
  const alone = first === last;
  const to = alone ? { x: end.x, y: end.y - last.offsetHeight / 2 + INSIDE } : nudged(end, start);
  const from = alone ? { x: to.x, y: to.y - HEAD } : start;
  arrow.toggleAttribute("data-alone", alone);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  Object.assign(arrow.style, {
    left: `${from.x}px`,
    top: `${from.y}px`,
    width: `${Math.hypot(dx, dy)}px`,
    rotate: `${Math.atan2(dy, dx)}rad`,
  });
}
