// Text, buttons and the other blocks that panels, sheets and pages are made of.

/** @import { Description } from "./dom.js" */
/** @import { Block, Page, Sheet, Term } from "./scene.d.ts" */
import { onOwnPage } from "./address.js";
import { card, fan } from "./cards.js";
import { classes, h } from "./dom.js";
import { HAS_FULL_SCREEN } from "./fullscreen.js";
import { marks } from "./marks.js";
import { sharedLink } from "./share.js";
import { localeOf, words } from "./words.js";

/**
 * A glossary word as a button. Its punctuation is wrapped with it, so that a line cannot break between them.
 * @param {Term} term
 */
const term = ({ key, text, stop }) =>
  h("span", { class: "kw-unbroken" }, h("button", { class: "kw-term", type: "button", "data-key": key }, text), stop);

/**
 * @param {string[]} cells
 * @param {number} y
 */
const gridRow = (cells, y) =>
  h(
    "tr",
    {},
    cells.map((cell, x) => h(x && y ? "td" : "th", {}, x && !y ? h("span", {}, cell) : cell)),
  );

/** @param {{rows: string[][]}} block */
function grid({ rows }) {
  const names = rows[0].slice(1);
  // Names stay whole. If their longest words would not fit side by side, they are turned to read upwards.
  const letters = names.reduce((sum, name) => sum + Math.max(...name.split(" ").map((word) => word.length)), 0);
  const style = classes("grid", letters > 30 && "long-names", letters > 50 && "very-long-names");
  return h(
    "div",
    { class: "kw-across", tabindex: 0, role: "group", "aria-label": words.scores },
    h("table", { class: style, style: `--sides:${names.length}` }, rows.map(gridRow)),
  );
}

/** @param {number} seconds Since the epoch. Only the browser knows the visitor's time zone. */
function when(seconds) {
  const date = new Date(seconds * 1000);
  // A stored time may be any number, even one that is no valid date.
  return Number.isNaN(date.getTime())
    ? ""
    : date.toLocaleString(localeOf(), { dateStyle: "medium", timeStyle: "short" });
}

/** @typedef {{[Each in Block as Each["is"]]: Each}} BlockOf */

/** @type {{[Is in keyof BlockOf]: (block: BlockOf[Is]) => Description}} */
const BLOCKS = {
  text: ({ style, parts }) =>
    h(
      "p",
      { class: classes("text", style) },
      parts.map((part) => (typeof part === "string" ? part : term(part))),
    ),
  heading: ({ style, text }) => h("h2", { class: classes("heading", style) }, text),
  button: ({ key, label, style, on, detail, star, cards, name, repeats, time, lang }) =>
    h(
      "button",
      {
        class: classes("button", style, star && "star"),
        type: "button",
        "data-key": key,
        "aria-pressed": on,
        "aria-label": name,
        "data-repeats": repeats,
        lang,
      },
      cards && fan(cards, "", "cover"),
      h("span", {}, label),
      detail && h("small", {}, detail),
      typeof time === "number" && h("small", {}, when(time)),
    ),
  anchor: ({ label, href, style, detail, time }) =>
    h(
      "a",
      { class: classes("button", style), href, target: onOwnPage() ? null : "_blank" },
      h("span", {}, label),
      detail && h("small", {}, detail),
      typeof time === "number" && h("small", {}, when(time)),
    ),
  group: ({ style, items, label }) =>
    h(
      "div",
      { class: classes(style), role: label ? "group" : null, "aria-label": label || null },
      label && h("span", { class: "kw-label", "aria-hidden": "true" }, label),
      blocks(items),
    ),
  field: ({ key, label, value, longest, placeholder, numeric, lines, enter }) => {
    const field = {
      class: "kw-field",
      "data-key": key,
      "data-enter": enter,
      enterkeyhint: enter && "go",
      "aria-label": label,
      placeholder: placeholder || null,
      inputmode: numeric && "numeric",
      autocomplete: "off",
      maxlength: longest,
      value,
    };
    return lines > 1 ? h("textarea", { ...field, rows: lines, spellcheck: "false" }) : h("input", field);
  },
  upload: ({ key, label, limit, most }) =>
    h(
      "label",
      { class: "kw-button kw-upload" },
      label,
      h("input", {
        type: "file",
        "data-key": key,
        "data-limit": limit,
        "data-most": most,
        multiple: most > 1 ? "" : null,
      }),
    ),
  picture: ({ svg, label }) =>
    h("img", { class: "kw-picture", src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: label }),
  card: (data) =>
    h(
      "button",
      {
        class: "kw-pick",
        type: "button",
        "data-key": data.key,
        "aria-label": data.name,
        "aria-pressed": data.on,
        "data-repeats": data.repeats || null,
      },
      card(data.card),
    ),
  aloud: (block) =>
    h("button", {
      class: "kw-button kw-aloud",
      type: "button",
      "data-speak": block.words,
      "aria-label": words.read_aloud,
    }),
  cards: ({ cards, label, style, marked }) => fan(cards, label, style, marked),
  grid,
  marks,
  address: sharedLink,
  enlarge: ({ label }) => h("button", { class: "kw-button", type: "button", "data-enlarge": "" }, label),
};

/** @type {<Is extends keyof BlockOf>(kind: Is, block: BlockOf[Is]) => Description} */
const drawn = (kind, block) => BLOCKS[kind](block);

/** @param {Block[]} items */
export function blocks(items) {
  return items.filter((item) => item.is !== "enlarge" || HAS_FULL_SCREEN).map((item) => drawn(item.is, item));
}

/** @param {Sheet} sheet */
export function sheet({ title, items, actions, style }) {
  return h(
    "div",
    { class: classes("shade", style) },
    h(
      "div",
      { class: "kw-sheet", role: "dialog", "aria-label": title },
      h("h2", { class: "kw-heading" }, title),
      h("div", { class: "kw-scroll", tabindex: 0, role: "group", "aria-label": title }, blocks(items)),
      h("div", { class: "kw-actions" }, blocks(actions)),
    ),
  );
}

/** @param {Page} page */
export function page({ title, lead, cover, items, style, sheet }) {
  return h(
    "div",
    { class: classes("page", style), inert: sheet ? "" : null },
    h(
      "div",
      { class: "kw-banner" },
      cover.length > 0 && fan(cover, "", "cover"),
      h("h1", {}, title),
      lead && h("p", { class: "kw-text" }, lead),
    ),
    h("div", { class: "kw-body" }, blocks(items)),
  );
}
