// The table is drawn as roomily as its height allows. The style sheets say what each step of crowding gives up.

import { one } from "./dom.js";
import { fitTelevision, isTelevision } from "./television.js";

const MOST_CROWDING = 9;
// A turn adds cards and words to the table. With less room than this to spare, it would soon be crowded again.
const SPARE_PX = 40;

/**
 * Crowd the table until it fits. Unless `afresh` or `mayLoosen`, it only tightens, so nothing moves back and forth.
 * @param {HTMLElement} root
 * @param {boolean} afresh Start again from the roomiest table.
 * @param {boolean} [mayLoosen] Give back the steps that are clearly no longer needed.
 */
export function fit(root, afresh, mayLoosen = false) {
  const television = root.toggleAttribute("data-television", isTelevision(root));
  const table = one(root, ".kw-table");
  if (!table) return;
  const height = Number.parseFloat(getComputedStyle(table).minHeight);
  const fits = () => table.offsetHeight <= height + 1;
  if (television) {
    setCrowding(root, 0);
    fitTelevision(root, () => table.offsetHeight <= Math.ceil(height));
  } else {
    if (mayLoosen && !afresh) loosen(root, table, fits);
    crowd(root, afresh, fits);
  }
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
  for (let crowding = afresh ? 0 : crowdingOf(root); crowding <= MOST_CROWDING; crowding++) {
    setCrowding(root, crowding);
    if (fits()) break;
  }
}

/**
 * Undo steps of crowding, the last first, for as long as the table fits with room to spare.
 * @param {HTMLElement} root
 * @param {HTMLElement} table
 * @param {() => boolean} fits
 */
function loosen(root, table, fits) {
  let crowding = crowdingOf(root);
  if (!crowding) return;
  table.style.paddingBottom = `${SPARE_PX}px`;
  for (; crowding > 0; crowding--) {
    setCrowding(root, crowding - 1);
    if (!fits()) break;
  }
  setCrowding(root, crowding);
  table.removeAttribute("style");
}

/** @param {HTMLElement} root */
const crowdingOf = (root) => Number(root.dataset.crowding ?? 0);

/**
 * @param {HTMLElement} root
 * @param {number} crowding
 */
function setCrowding(root, crowding) {
  root.dataset.crowding = String(crowding);
  // Mark every step so far, so that a style can start at one step and hold for the later ones. Each step has its own
  // attribute, because a browser restyles all that any selector with a changed attribute could match.
  for (let step = 1; step <= MOST_CROWDING; step++) root.toggleAttribute(`data-crowded-${step}`, step <= crowding);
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
