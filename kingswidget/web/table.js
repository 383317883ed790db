// The table: the seats and the felt, beside the panel that explains them.

/** @import { SeatPlate, TableScene } from "./scene.d.ts" */
import { blocks } from "./blocks.js";
import { fan } from "./cards.js";
import { classes, h } from "./dom.js";
import { LAYOUTS } from "./layouts.js";
import { words } from "./words.js";

const MOST_BACKS = 10;

/** @param {SeatPlate} data */
function seat(data) {
  const open = Boolean(data.label);
  return h(
    "div",
    {
      class: classes(
        "seat",
        `side-${data.side}`,
        data.active && "active",
        data.near && "mine",
        open && !data.near && "open",
      ),
      "data-place": data.place,
      "aria-current": data.active || null,
    },
    h("b", {}, data.name),
    h(
      "span",
      { class: "kw-counts" },
      data.counts.map((text) => h("span", {}, text)),
    ),
    !data.near && fan(open ? data.cards : data.cards.slice(0, MOST_BACKS), data.label),
    data.look &&
      h("button", { class: "kw-look", type: "button", "data-key": data.look.key, "aria-label": data.look.label }),
  );
}

/** @param {TableScene} scene */
export function table(scene) {
  const holds = scene.style !== "onlooker";
  const { board, near } = LAYOUTS[scene.layout](scene.felt, holds);
  // More than four seats go in two even rows on a narrow screen.
  const across = scene.seats.length > 4 ? Math.ceil(scene.seats.length / 2) : scene.seats.length;
  const inert = scene.sheet ? "" : null;
  return h(
    "div",
    { class: classes("table", scene.layout, scene.style), inert },
    h(
      "div",
      { class: "kw-bar" },
      h(
        "div",
        { class: "kw-title" },
        h("b", {}, scene.title),
        scene.status.map((text) => h("span", {}, text)),
      ),
      h("div", { class: "kw-tools" }, blocks(scene.tools)),
    ),
    h(
      "div",
      { class: "kw-felt" },
      h(
        "div",
        { class: "kw-seats", role: "group", "aria-label": words.players, style: `--across:${across}` },
        scene.seats.map(seat),
      ),
      h("div", { class: "kw-board" }, board),
      holds && h("div", { class: "kw-near" }, near),
    ),
    h(
      "div",
      { class: "kw-panel" },
      h("div", { class: "kw-now" }, blocks(scene.now)),
      h("div", { class: "kw-story", tabindex: 0, role: "group", "aria-label": words.story }, blocks(scene.story)),
      h("div", { class: "kw-actions" }, blocks(scene.actions)),
    ),
  );
}
