// Cards slide to their places. The scene is already drawn: a stand-in flies while the real card waits unseen.

/** @import { Point } from "./dom.js" */
/** @import { Flight } from "./scene.d.ts" */
import { all, centre, one } from "./dom.js";

/** @typedef {Point & {width: number, turn: number}} Pose */

const FLIGHT_MS = 380;
const LONGEST_STAGGER_MS = 600;
const MOST_IN_FLIGHT = 40;

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} root
 * @returns {Pose}
 */
function pose(element, root) {
  const isCard = element.matches(".kw-card");
  const turn = Number.parseFloat(getComputedStyle(element).getPropertyValue("--turn")) || 0;
  return { ...centre(element, root), width: isCard ? element.offsetWidth : 44, turn };
}

/**
 * The element for a card at a place: the card if it shows, or else the top card, the place, or a visible ancestor.
 * @param {HTMLElement} root
 * @param {string} place
 * @param {string} code
 * @param {Set<HTMLElement>} taken
 */
function locate(root, place, code, taken) {
  const shown = all(root, `[data-place="${place}"] .kw-card`).filter((element) => element.offsetWidth);
  const exact = shown.findLast((element) => element.dataset.card === code && !taken.has(element));
  if (exact) taken.add(exact);
  let element = exact ?? shown.at(-1) ?? one(root, `[data-place="${place}"]`);
  while (element && !element.offsetWidth) element = element.parentElement;
  return { exact, element };
}

/**
 * Note where the flights start. Call it before the new scene is drawn, and call its result after.
 * @param {HTMLElement} root
 * @param {HTMLElement} sky
 * @param {Flight[]} flights
 * @param {Point} [dropped] Where a dragged card was let go, if one was.
 */
export function takeOff(root, sky, flights, dropped) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  /** @type {Set<HTMLElement>} */
  const left = new Set();
  const trips = flights.flatMap(({ cards, source, target }) =>
    cards.slice(-Math.ceil(MOST_IN_FLIGHT / flights.length)).map((code) => {
      const { element } = locate(root, source, code, left);
      return { code, source, target, start: element && { ...pose(element, root), ...dropped } };
    }),
  );

  return () => {
    /** @type {Set<HTMLElement>} */
    const reached = new Set();
    const stagger = Math.min(45, LONGEST_STAGGER_MS / trips.length);
    // Measure everything before adding anything, so that the page is laid out once.
    const plans = trips.flatMap(({ code, source, target, start }) => {
      const { exact, element } = locate(root, target, code, reached);
      const origin = start ? null : locate(root, source, code, new Set()).element;
      const first = start ?? (origin && pose(origin, root));
      return element && first ? [{ code, exact, start: first, end: pose(element, root) }] : [];
    });
    plans.forEach((plan, index) => {
      fly(sky, plan, index * stagger);
    });
  };
}

/** @param {HTMLElement} sky */
export function landAll(sky) {
  for (const flight of sky.getAnimations({ subtree: true })) flight.finish();
}

/**
 * @param {HTMLElement} sky
 * @param {{code: string, exact?: HTMLElement, start: Pose, end: Pose}} plan
 * @param {number} delay
 */
function fly(sky, { code, exact, start, end }, delay) {
  const standIn = Object.assign(document.createElement("span"), { className: "kw-card kw-flying" });
  standIn.dataset.card = code;
  const width = Math.max(start.width, end.width);
  standIn.style.setProperty("--kw-w", `${width}px`);
  /** @param {Pose} at */
  const frame = (at) => ({
    transform: `translate(${at.x}px, ${at.y}px) translate(-50%, -50%) rotate(${at.turn}deg) scale(${at.width / width})`,
  });
  sky.append(standIn);
  const timing = { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.3, .1, .2, 1)" };
  const flight = standIn.animate([frame(start), frame(end)], { ...timing, fill: "both" });
  // Hide the real card with an attribute. An animation would give it a layer, and repaint all that lies over it.
  exact?.toggleAttribute("data-awaited", true);
  flight.onfinish = () => {
    standIn.remove();
    exact?.removeAttribute("data-awaited");
  };
  flight.oncancel = flight.onfinish;
}
