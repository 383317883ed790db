// An onlooker's wide screen may be across the room, where nobody can tap or scroll. So it shows all, as large as fits.

import { one } from "./dom.js";

const [LEAST_WIDTH, LEAST_HEIGHT] = [900, 501];
const HALVINGS = 5;

/** @param {HTMLElement} root */
export const isTelevision = (root) =>
  Boolean(one(root, ".kw-onlooker")) && root.offsetWidth >= LEAST_WIDTH && innerHeight >= LEAST_HEIGHT;

/**
 * Set a part's --size to the largest that fits, from 0 to 1. If none fits, switch the part to its brief form. The style
 * sheet says what the sizes and the forms are.
 * @param {HTMLElement} root
 * @param {string} part
 * @param {() => boolean} fits
 */
function enlarge(root, part, fits) {
  /** @param {number} size */
  const fitsAt = (size) => {
    root.style.setProperty(`--${part}-size`, String(size));
    return fits();
  };
  root.removeAttribute(`data-brief-${part}`);
  root.toggleAttribute(`data-brief-${part}`, !fitsAt(0));
  let size = 0;
  for (let step = 1 / 2; step >= 2 ** -HALVINGS; step /= 2) if (fitsAt(size + step)) size += step;
  fitsAt(size);
}

/**
 * @param {HTMLElement} root
 * @param {() => boolean} tableFits
 */
export function fitTelevision(root, tableFits) {
  enlarge(root, "felt", tableFits);
  const score = one(root, ".kw-score .kw-scroll");
  const parts = [score, one(root, ".kw-score .kw-across")];
  /** @param {HTMLElement | null} part */
  const scrolls = (part) => part && (part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth);
  if (score) enlarge(root, "score", () => !parts.some(scrolls));
}
