// The table is drawn as roomily as its height allows. The style sheets say what each step of crowding gives up.

import { one } from "./dom.js";
import { fitTelevision, isTelevision } from "./television.js";

const MOST_CROWDING = 9;

/**
 * Crowd the table until it fits. Each step costs a layout, so it is loosened again only when `afresh`.
 * @param {HTMLElement} root
 * @param {boolean} afresh
 */
export function fit(root, afresh) {
  const television = root.toggleAttribute("data-television", isTelevision(root));
  const table = one(root, ".kw-table");
  if (!table) return;
  const height = Number.parseFloat(getComputedStyle(table).minHeight);
  const fits = () => table.offsetHeight <= height + 1;
  if (television) {
    root.dataset.crowding = "0";
    fitTelevision(root, () => table.offsetHeight <= Math.ceil(height));
  } else crowd(root, afresh, fits);
  // If even the last step is too tall, as with large text, the page scrolls.
  root.toggleAttribute("data-scrolls", !fits());
  measureRoom(root);
}

/**
 * @param {HTMLElement} root
 * @param {boolean} afresh
 * @param {() => boolean} fits
 */
function crowd(root, afresh, fits) {
  const now = afresh ? 0 : Number(root.dataset.crowding?.at(-1) ?? 0);
  for (let crowding = now; crowding <= MOST_CROWDING; crowding++) {
    // List every step so far, so that a style can start at one step and hold for the later ones.
    const steps = Array.from({ length: crowding + 1 }, (_, step) => step).join(" ");
    if (root.dataset.crowding !== steps) root.dataset.crowding = steps;
    if (fits()) break;
  }
}

/**
 * Keep a slightly too tall table scrolled to its bottom, so that the hand and the buttons stay where they are. Call
 * before a redraw, and call the result after it. Somebody who has scrolled away is left there.
 * @param {HTMLElement} root
 * @param {boolean} arriving
 */
export function holdFoot(root, arriving) {
  const atFoot = arriving || Math.abs(root.getBoundingClientRect().bottom - innerHeight) < 3;
  return () => {
    if (atFoot && one(root, ".kw-table") && root.hasAttribute("data-scrolls") && root.offsetHeight < innerHeight * 1.5)
      root.scrollIntoView({ block: "end" });
  };
}

/**
 * Tell a layout that fills the board the board's size. Container units would restyle every card at each layout.
 * @param {HTMLElement} root
 */
function measureRoom(root) {
  const board = one(root, "[data-fills-board]")?.parentElement;
  if (!board) return;
  const { offsetWidth, offsetHeight } = board;
  board.style.setProperty("--room-width", `${offsetWidth}px`);
  board.style.setProperty("--room-height", `${offsetHeight}px`);
}
