// Draws one scene after another in the same frame.

/** @import { Point } from "./dom.js" */
/** @import { Scene } from "./scene.d.ts" */
import { onOwnPage } from "./address.js";
import { point } from "./arrow.js";
import { blocks, page, sheet } from "./blocks.js";
import { all, h, patch } from "./dom.js";
import { fit, holdFoot } from "./fit.js";
import { holdFocus } from "./keyboard.js";
import { landAll, takeOff } from "./motion.js";
import { table } from "./table.js";
import { drawIn } from "./words.js";

/** The event that tells a view that the height available to it has changed. */
export const ROOM_CHANGED = "kw-room";

/** @param {Scene | null} scene */
const arrowOf = (scene) => (scene?.screen === "table" && !scene.sheet ? scene.arrow : []);

/**
 * When this changes, as it does with a new round, the table may have room again.
 * @param {Scene | null} scene
 */
const roundOf = (scene) => (scene?.screen === "table" ? `${scene.style} ${scene.status}` : "");

/**
 * Has the turn just come to the player at this screen, or to anybody if the screen is only watched?
 * No card is half picked at that moment, so the table can spread out without moving one from under a finger.
 * @param {Scene} scene
 * @param {Scene | null} before
 */
function startsTurn(scene, before) {
  if (scene.screen !== "table" || before?.screen !== "table") return false;
  const seat = scene.seats.findIndex(({ active }) => active);
  return seat >= 0 && !before.seats[seat]?.active && (scene.seats[seat].near || scene.style === "onlooker");
}

/**
 * When this changes, the visitor is brought back to the top.
 * @param {Scene} scene
 */
const topOf = (scene) => (scene.screen === "page" && scene.top) || scene.title;

/**
 * The part of a long page that is to be filled in next. Its heading tells it from the others.
 * @param {HTMLElement} root
 */
const wantedIn = (root) => root.querySelector(".kw-wanted");

/**
 * @param {HTMLElement} parent
 * @param {AbortSignal} signal
 */
export function makeView(parent, signal) {
  const root = Object.assign(document.createElement("div"), { className: "kw", lang: "en" });
  patch(root, [
    h("div", { class: "kw-warnings" }),
    h("div", { class: "kw-working" }),
    h("div", { class: "kw-notice" }),
    h("div", { class: "kw-screen" }),
    h("div", { class: "kw-arrow", hidden: "" }),
    h("div", { class: "kw-sky" }),
    h("div", { class: "kw-live", "aria-live": "polite", "aria-atomic": "true" }),
  ]);
  parent.append(root);
  const [banner, working, notice, screen, arrow, sky, live] = all(root, ":scope > *");
  /** @type {Scene | null} */
  let shown = null;
  // The `:active` selector cannot tell this: after a touch it can stay on long after the finger has lifted.
  let pressed = false;
  for (const type of ["pointerdown", "pointerup", "pointercancel"])
    addEventListener(type, () => (pressed = type === "pointerdown"), { capture: true, signal });
  const measureNotice = () =>
    root.style.setProperty("--notice-height", `${notice.firstChild ? notice.offsetHeight : 0}px`);

  /**
   * @param {Scene} scene
   * @param {Point} [dropped] Where a dragged card was let go, if one was.
   */
  const draw = (scene, dropped) => {
    drawIn(root, scene.language);
    const movedOn = scene.at !== shown?.at;
    const land = takeOff(root, sky, movedOn && scene.screen === "table" ? scene.flights : [], dropped);
    const wasWanted = wantedIn(root)?.firstChild?.textContent;
    const restoreFocus = holdFocus(root);
    const restoreFoot = holdFoot(root, shown?.screen !== "table" && onOwnPage());
    patch(live, [scene.announce]);
    patch(notice, [...(scene.notice ? [scene.notice] : []), ...blocks(scene.offer ? [scene.offer] : [])]);
    measureNotice();
    patch(screen, [
      scene.screen === "table" ? table(scene) : page(scene),
      ...(scene.sheet ? [sheet(scene.sheet)] : []),
    ]);
    fit(root, roundOf(scene) !== roundOf(shown), startsTurn(scene, shown) && !pressed);
    // The newest words are at the top of the story.
    if (scene.announce !== shown?.announce) for (const story of all(root, ".kw-story")) story.scrollTop = 0;
    restoreFocus();
    if (shown && topOf(scene) !== topOf(shown) && root.getBoundingClientRect().top < 0) root.scrollIntoView();
    const wanted = wantedIn(root);
    if (wanted && wanted.firstChild?.textContent !== wasWanted) wanted.scrollIntoView({ block: "nearest" });
    restoreFoot();
    land();
    point(arrow, root, arrowOf(scene));
    root.dataset.at = String(scene.at);
    shown = scene;
  };

  let room = "";
  const refit = () => {
    // Fit afresh only if the space has changed. A table that merely resized itself must not shift under the finger.
    const [before, now] = [room, `${root.offsetWidth} ${innerHeight} ${root.style.getPropertyValue("--given")}`];
    room = now;
    measureNotice();
    fit(root, now !== before);
    point(arrow, root, arrowOf(shown));
  };
  const resizing = new ResizeObserver(() => requestAnimationFrame(refit));
  resizing.observe(root);
  signal.addEventListener("abort", () => resizing.disconnect());
  root.addEventListener(ROOM_CHANGED, refit);

  // Finish the card animations at a tap, which may move their targets and would be slowed by drawing them.
  root.addEventListener("pointerdown", () => landAll(sky), true);

  return { root, banner, working, sky, draw };
}
