// The felt for a game that has no layout of its own.

/** @import { PlainFelt, PlainPlace } from "./plain_felt.d.ts" */
import { badge, hand, spot, UNSEEN } from "./cards.js";
import { h } from "./dom.js";
import { words } from "./words.js";

/**
 * @param {PlainPlace} data
 * @param {import("./dom.js").Attributes} attributes
 */
function place(data, attributes) {
  const style = data.cards.includes(UNSEEN) ? "stock" : "face-up";
  return h(
    "div",
    { class: "kw-plain-place" },
    spot(data, style, attributes, data.count > 0 && badge(data.count)),
    // The spot's own name starts with this label.
    h("span", { "aria-hidden": "true" }, data.label),
  );
}

/** @param {PlainFelt} felt */
export function draw({ piles, seats, hand: held, notice }) {
  // A seat's plate is where its cards fly to, so its spot here has no data-place.
  const places = [
    ...piles.map((data) => place(data, { "data-place": data.place })),
    ...seats.map((data) => place(data, { "data-stays": "" })),
  ];
  return {
    board: [
      h(
        "div",
        { class: "kw-plain-places", role: "group", "aria-label": words.places, style: `--places:${places.length}` },
        places,
      ),
      notice && h("p", { class: "kw-plain-notice" }, notice),
    ],
    near: hand(held, (data) => spot(data, "held")),
  };
}
