// The felt for Kings in the Corner.

/** @import { KingsFelt, KingsPot } from "./kings_felt.d.ts" */
import { badge, hand, spot } from "./cards.js";
import { classes, h } from "./dom.js";
import { words } from "./words.js";

const READING_ORDER = ["NW", "N", "NE", "W", "stock", "E", "SW", "S", "SE"];

/** @param {KingsPot} data */
function pot(data) {
  return h(
    "span",
    { class: "kw-pot", role: "img", "aria-label": data.name },
    h("b", { class: "kw-chip" }, String(data.chips)),
    data.label,
  );
}

/** @param {KingsFelt} felt */
export function draw(felt) {
  const places = READING_ORDER.map((name) => {
    if (name === "stock") return spot(felt.stock, "stock", { "data-place": name }, badge(felt.stock.count));
    const pile = felt.piles.find((data) => data.pile === name);
    return pile && spot(pile, pile.corner ? "pile corner" : "pile", { "data-place": name });
  });
  return {
    board: h(
      "div",
      {
        class: classes("plus", felt.pot && "with-pot"),
        role: "group",
        "aria-label": words.piles,
        "data-fills-board": "",
      },
      places,
      felt.pot && pot(felt.pot),
    ),
    near: hand(felt.hand, (data) => spot(data, "held")),
  };
}
