// The bar for slow work. It lies over the screen and takes no taps, so the page can still be used.

/** @import { Status } from "./messages.d.ts" */
import { h, patch } from "./dom.js";
import { wordsAt } from "./words.js";

// Work that ends almost at once must not flash a bar.
const HELD_BACK_MS = 250;

/**
 * Returns the functions that say what to show.
 * @param {HTMLElement} element
 */
export function progressBar(element) {
  /** @type {Status | null} */
  let status = null;
  let [waiting, began] = [false, 0];

  const draw = () => {
    const label = status?.label ?? wordsAt(element).working;
    // With no value, the bar only shows that something is going on.
    const filled = status ? { value: String(status.done), max: String(status.total) } : {};
    const bar = h("progress", { "aria-label": label, ...filled });
    patch(element, status || waiting ? [h("div", { class: "kw-work" }, h("p", { role: "status" }, label), bar)] : []);
  };

  return {
    /** @param {Status | null} now How far Python says that it has got, or null once it has finished. */
    tell(now) {
      if (!status) began = waiting ? -Infinity : performance.now();
      status = now;
      if (!now || performance.now() - began > HELD_BACK_MS) draw();
    },
    /** @param {boolean} now Whether an answer is overdue. */
    wait(now) {
      if (now === waiting) return;
      waiting = now;
      draw();
    },
  };
}
