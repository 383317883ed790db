// A link to send to somebody else. Python makes it, from where the page says that it is.

/** @import { Location } from "./messages.d.ts" */
import { onOwnPage } from "./address.js";
import { base } from "./binder.js";
import { closest, h, one } from "./dom.js";
import { words, wordsAt } from "./words.js";

/** @type {{share?: (data: {url: string}) => Promise<void>}} Firefox on a computer has none, nor has plain http. */
const device = navigator;

/**
 * Where this page is. It leaves out the query string, which may hold a token.
 * @returns {Location}
 */
export const whereWeAre = () => ({ origin: location.origin, path: location.pathname, base: base(), own: onOwnPage() });

/** @param {{label: string, link: string, for_others: boolean}} block */
export function sharedLink({ label, link, for_others }) {
  return h(
    "div",
    { class: "kw-address" },
    h("textarea", { class: "kw-field", readonly: "", rows: 2, spellcheck: "false", "aria-label": label, value: link }),
    h("button", { class: "kw-button", type: "button", "data-copy": "", "aria-live": "polite" }, words.copy),
    for_others && device.share && h("button", { class: "kw-button", type: "button", "data-send": "" }, words.send),
  );
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} button
 */
function copy(field, button) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // navigator.clipboard is missing on plain http, which is how a classroom's own server is reached.
  const copied = document.execCommand("copy");
  if (button.firstChild) button.firstChild.nodeValue = wordsAt(button)[copied ? "copied" : "copy_by_hand"];
  if (copied) button.focus();
}

/** @param {HTMLElement} root */
export function watchSharing(root) {
  root.addEventListener("click", ({ target }) => {
    const button = closest(target, "[data-copy], [data-send]");
    const field = button?.parentElement && one(button.parentElement, "textarea");
    if (!button || !(field instanceof HTMLTextAreaElement)) return;
    if ("copy" in button.dataset) return copy(field, button);
    device.share?.({ url: field.value }).catch(({ name }) => {
      // AbortError means that the visitor cancelled. Anything else means sharing is blocked, so copy instead.
      if (name !== "AbortError") copy(field, button);
    });
  });
}
