// Cards, and the spots on the felt that hold them.

/** @import { Attributes, Description, MaybePart } from "./dom.js" */
/** @import { Spot } from "./scene.d.ts" */
import { classes, h } from "./dom.js";
import { words } from "./words.js";

export const UNSEEN = "??";
const LOOKS = /** @type {const} */ (["on", "lit", "fresh", "star"]);

/** @param {string} code */
export function card(code, { marked = false, index = 0 } = {}) {
  return h("span", { class: classes("card", marked && "marked"), "data-card": code, style: `--i:${index}` });
}

/**
 * Cards that are only shown, overlapping to fit.
 * @param {string[]} codes
 * @param {string} label
 * @param {string} [style]
 * @param {string[]} marked
 */
export function fan(codes, label, style, marked = []) {
  const named = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return h(
    "span",
    { class: classes("fan", style), style: `--n:${codes.length}`, ...named },
    codes.map((code, index) => card(code, { index, marked: marked.includes(code) })),
  );
}

/**
 * A card in the hand, a pile, or an empty place. With a key it is a button.
 * @param {Pick<Spot, "name" | "cards" | "marked"> & Partial<Spot>} data
 * @param {string} style
 * @param {Attributes} attributes
 * @param {MaybePart[]} extras
 */
export function spot(data, style, attributes = {}, ...extras) {
  const looks = LOOKS.filter((look) => data[look]);
  return h(
    data.key ? "button" : "span",
    {
      class: classes("spot", style, !data.cards.length && "empty", ...looks),
      type: data.key ? "button" : null,
      role: data.key ? null : "img",
      "data-key": data.key,
      "aria-label": data.lit ? `${data.name}. ${words.fits}` : data.name,
      "aria-pressed": data.on,
      style: `--n:${data.cards.length}`,
      ...attributes,
    },
    h(
      "span",
      { class: "kw-heap" },
      data.cards.map((code, index) => card(code, { marked: data.marked.includes(code), index })),
    ),
    extras,
  );
}

/**
 * @param {string | number} text
 * @param {string} [style]
 */
export function badge(text, style) {
  // The style sheet draws the words, since they are only a visual mark and the spot's label already says them.
  return h("span", { class: classes("badge", style), "data-words": text, style: `--letters:${String(text).length}` });
}

/**
 * The hand nearest the screen. While it is face down it cannot be tapped.
 * @param {Spot[]} spots
 * @param {(spot: Spot) => Description} draw
 */
export function hand(spots, draw) {
  const hidden = spots.some((data) => data.cards.includes(UNSEEN));
  return h(
    "div",
    {
      class: "kw-hand",
      role: "group",
      "aria-label": words.hand,
      "data-place": "hand",
      style: `--count:${spots.length}`,
      inert: hidden ? "" : null,
    },
    spots.map(draw),
  );
}
