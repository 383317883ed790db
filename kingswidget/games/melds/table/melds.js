// The felt for the meld games.

/** @import { Attributes, Description } from "./dom.js" */
/** @import { LaidMeld, MeldFelt, Owed, Side, TrayContents } from "./melds_felt.d.ts" */
import { blocks } from "./blocks.js";
import { badge, card, hand, spot, UNSEEN } from "./cards.js";
import { classes, h } from "./dom.js";
import { words } from "./words.js";

/** @param {LaidMeld} data */
function meld(data) {
  const style = `meld ${data.purity}${data.complete ? " complete" : ""}`;
  return spot(
    data,
    style,
    { "data-place": data.place, "data-stays": "" },
    badge(data.count),
    data.tag && badge(data.tag, "tag"),
  );
}

/** @param {Owed} goal */
function goal({ label, brief, done }) {
  return h(
    "span",
    { class: classes("goal", done && "done") },
    h("span", { class: "kw-whole" }, label),
    h("span", { class: "kw-brief", "aria-hidden": "true" }, brief),
  );
}

/**
 * Our side, or an opposing one if it has `look`. An opposing side is one button, however little of it fits.
 * @param {Side} data
 * @param {Description[]} extras
 */
function side(data, ...extras) {
  const { index, look, melds, goals } = data;
  const { cards, count, name } = data.threes;
  const moved = melds.some(({ fresh }) => fresh);
  return h(
    "div",
    {
      class: classes("team", look ? "theirs" : "ours", `side-${index}`, moved && "moved"),
      role: "group",
      "aria-label": data.name,
    },
    h(
      "div",
      { class: "kw-standing" },
      h("b", {}, data.name),
      data.points && h("span", { class: "kw-total" }, data.points),
      data.opening && h("span", { class: "kw-opening" }, data.opening),
      look
        ? h(
            "span",
            { class: "kw-goals" },
            h("span", {}, h("span", { class: "kw-how-many" }, look.detail, " "), goals.length > 0 && data.owes),
          )
        : goals.length > 0 && h("span", { class: "kw-goals" }, h("span", {}, data.owes), goals.map(goal)),
    ),
    h("div", { class: "kw-laid" }, extras, melds.map(meld)),
    count > 0 && spot({ cards, name, marked: [] }, "threes", { "data-place": `threes-${index}` }, badge(count)),
    look && h("button", { class: "kw-look", type: "button", "data-key": look.key, "aria-label": look.label }),
  );
}

/** @param {MeldFelt} felt */
function middle({ stock, pile, state, limbs }) {
  /** @type {(label: string, content: Description, attributes?: Attributes) => Description} */
  const labelled = (label, content, attributes) =>
    h("div", { class: "kw-labelled", ...attributes }, content, h("span", {}, label));
  const across = pile.across.map((code) => h("span", { class: "kw-across-pile" }, card(code)));
  return h(
    "div",
    { class: "kw-middle" },
    labelled(words.stock, spot(stock, "stock", { "data-place": "stock" }, badge(stock.count))),
    labelled(
      words.pile,
      spot(
        pile,
        `discard ${state.style}${across.length ? " crossed" : ""}`,
        { "data-place": "discard" },
        ...across,
        badge(pile.count),
      ),
    ),
    h(
      "p",
      { class: classes("state", state.style) },
      state.label && h("b", {}, state.label),
      " ",
      h("span", {}, state.text),
    ),
    h(
      "div",
      { class: "kw-limbs" },
      limbs.map(({ place, label, count }) => labelled(`${label} ${count}`, card(UNSEEN), { "data-place": place })),
    ),
  );
}

/** @param {TrayContents} tray */
function tray({ groups, count, text, ready, buttons }) {
  return h(
    "div",
    { class: classes("tray", ready && "ready"), role: "group", "aria-label": words.tray, "data-place": "hand" },
    h(
      "div",
      { class: "kw-picked" },
      groups.map((data) => spot(data, "group", {}, data.tag && badge(data.tag, "tag"))),
    ),
    h("p", { class: "kw-so-far" }, count && h("b", {}, count), " ", text),
    h("div", { class: "kw-tray-buttons" }, blocks(buttons)),
  );
}

/**
 * @param {MeldFelt} felt
 * @param {boolean} holds Whether a hand lies near. If none does, all the sides are drawn alike.
 */
export function draw(felt, holds) {
  const fresh = spot(felt.new, "new", {}, h("span", { class: "kw-caption" }, words.new_meld));
  const others = (holds ? felt.others : [felt.mine, ...felt.others]).map((data) => side(data));
  return {
    board: [h("div", { class: "kw-others" }, others), middle(felt), holds && side(felt.mine, fresh)],
    near: [
      tray(felt.tray),
      // "data-repeats" turns off the double-tap guard, since three quick taps on a stack mean three cards.
      hand(felt.hand, (data) => spot(data, "held", { "data-repeats": "" }, data.count > 1 && badge(`×${data.count}`))),
    ],
  };
}
