// The arrow that shows a move: from the thing to tap first, to the thing to tap next.

import { byKey, centre } from "./dom.js";

const SHORT = 70;

/** Point `arrow` along `keys`. With one key it points down at that key, and with none it hides. */
export function point(arrow, root, keys) {
  const ends = keys.map((key) => byKey(root, key)).filter(Boolean);
  arrow.hidden = ends.length === 0;
  if (arrow.hidden) return;
  const to = centre(ends.at(-1), root);
  const alone = ends.length === 1 || ends[0] === ends[1];
  if (alone) to.y -= Math.min(ends[0].offsetHeight / 2 - 6, 24);
  const from = alone ? { x: to.x, y: to.y + (to.y > SHORT ? -SHORT : SHORT) } : centre(ends[0], root);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  Object.assign(arrow.style, {
    left: `${from.x}px`,
    top: `${from.y}px`,
    width: `${Math.hypot(dx, dy)}px`,
    rotate: `${Math.atan2(dy, dx)}rad`,
  });
}
