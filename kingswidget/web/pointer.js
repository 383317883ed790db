// Taps and drags.

/** @import { Point } from "./dom.js" */
/** @import { Tap } from "./messages.d.ts" */
import { all, centre, closest, focusedNear, treeOf } from "./dom.js";
import { toggleFullScreen } from "./fullscreen.js";
import { wordsAt } from "./words.js";

const DOUBLE_TAP_MS = 350;
// The limit is longer when the second tap lands on a different button, which the first tap put under the finger.
const SLOW_DOUBLE_TAP_MS = 1200;
const SLIP = 12;
const SIGN_MS = 2500;

/**
 * Say, over a button, that its tap did not count. Returns the sign.
 * @param {HTMLElement} root
 * @param {HTMLElement} button
 */
function askAgain(root, button) {
  const textContent = wordsAt(root).tap_again;
  const sign = Object.assign(document.createElement("div"), { className: "kw-tap-again", textContent });
  const { x, y } = centre(button, root);
  sign.setAttribute("role", "alert");
  Object.assign(sign.style, { left: `${x}px`, top: `${Math.max(y - button.offsetHeight / 2, 40)}px` });
  root.append(sign);
  setTimeout(() => sign.remove(), SIGN_MS);
  return sign;
}

/**
 * Report a tap on anything with a key, but ignore the second half of a double tap. A slow second half may have been
 * meant, so it shows "Tap again", and the next tap counts.
 * @param {HTMLElement} root
 * @param {(tap: Tap) => void} send
 */
export function watchTaps(root, send) {
  let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0, key: "" };
  /** @type {HTMLElement | undefined} */
  let sign;
  root.addEventListener("click", (event) => {
    const target = closest(event.target, "button[data-key]");
    if (!target?.dataset.key) return;
    // Detect a double tap by position, not by key, since the first tap may have put another button there.
    const byPointer = event.detail > 0;
    const { key } = target.dataset;
    const within = key === last.key ? DOUBLE_TAP_MS : SLOW_DOUBLE_TAP_MS;
    const again =
      event.timeStamp - last.time < within && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SLIP;
    const repeats = "repeats" in target.dataset;
    const ignored = byPointer && again && !(repeats && key === last.key);
    if (ignored && event.timeStamp - last.time < DOUBLE_TAP_MS) return;
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY, key };
    sign?.remove();
    sign = ignored ? askAgain(root, target) : undefined;
    if (ignored) return;
    // Blur the field, as Safari does not focus buttons. A focused field would not show the effect of plus or minus.
    closest(focusedNear(root), ".kw-field")?.blur();
    send({ key });
  });
  root.addEventListener("click", ({ target }) => closest(target, "[data-enlarge]") && toggleFullScreen(root));
  root.addEventListener("input", ({ target }) => {
    const field = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (field && target.matches(".kw-field") && target.dataset.key)
      send({ key: target.dataset.key, text: target.value });
  });
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.inputMode === "numeric") target.select();
  });
}

/**
 * Report a spot that is dropped on another, with where it was let go.
 * @param {HTMLElement} root
 * @param {HTMLElement} sky
 * @param {(tap: Tap, more?: {droppedAt: Point}) => void} send
 */
export function watchDrags(root, sky, send) {
  /** @type {{source: HTMLElement, key: string, start: Point, ghost?: HTMLElement} | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  const place = (event) => {
    const origin = root.getBoundingClientRect();
    return { x: event.clientX - origin.x, y: event.clientY - origin.y };
  };
  const finish = () => {
    drag?.ghost?.remove();
    drag?.source.removeAttribute("data-lifted");
    drag = null;
  };

  root.addEventListener("pointerdown", (event) => {
    finish();
    const source = closest(event.target, "button.kw-spot:not(.kw-empty, [data-stays])");
    const key = source?.dataset.key;
    if (key && event.isPrimary && event.button === 0) drag = { source, key, start: place(event) };
  });

  root.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    // No button is down, so it was released outside the table.
    if (!event.buttons) return finish();
    const { x, y } = place(event);
    if (!drag.ghost) {
      if (Math.hypot(x - drag.start.x, y - drag.start.y) < SLIP) return;
      drag.ghost = ghostOf(drag.source);
      drag.source.setAttribute("data-lifted", "");
      sky.append(drag.ghost);
      root.setPointerCapture(event.pointerId);
    }
    drag.ghost.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%)`;
  });

  root.addEventListener("pointerup", (event) => {
    if (drag?.ghost) {
      const under = closest(treeOf(root).elementFromPoint(event.clientX, event.clientY), "[data-key]");
      const { key } = drag;
      // An unsteady tap slips a little, and is still a tap.
      if (under === drag.source) send({ key });
      else if (under && root.contains(under)) send({ key, onto: under.dataset.key }, { droppedAt: place(event) });
      // A card from the stock or a stack has only one place to go, so a drop anywhere else counts as a tap.
      else if (drag.source.matches(".kw-stock, [data-repeats]")) send({ key });
    }
    finish();
  });
  root.addEventListener("pointercancel", finish);
}

/** @param {HTMLElement} source */
function ghostOf(source) {
  const cards = all(source, ".kw-card");
  const carried = source.matches(".kw-pile") && cards.length > 1 ? [cards[0], ...cards.slice(-1)] : cards.slice(-1);
  const ghost = Object.assign(document.createElement("span"), { className: "kw-ghost" });
  ghost.style.setProperty("--kw-w", `${cards[0].offsetWidth}px`);
  ghost.append(...carried.map((card) => card.cloneNode()));
  return ghost;
}
