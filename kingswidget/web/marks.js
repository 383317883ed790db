// A table of signs, such as pupils by rules. Its headings stay in sight while it scrolls.

/** @import { MarkGrid, Sign } from "./scene.d.ts" */
import { classes, h } from "./dom.js";

const FEW_COLUMNS = 12;

/** @param {Sign} sign */
const styleOf = ({ name }) => classes("sign", `sign-${name.replace(" ", "-")}`);

/** @param {MarkGrid} block */
export function marks({ label, rows: [head, ...rows], plain, signs, foot }) {
  /** @type {(value: string, x: number) => ReturnType<typeof h>} */
  const cell = (value, x) => {
    if (!x) return h("th", { scope: "row", title: value }, h("bdi", {}, value));
    const sign = x >= plain && signs.find(({ name }) => name === value);
    if (!sign) return h("td", { class: "kw-marks-figure" }, value);
    return h("td", {}, h("span", { class: styleOf(sign), role: "img", "aria-label": sign.label }, sign.glyph));
  };
  const legend = signs.map((sign) =>
    h("span", {}, h("span", { class: styleOf(sign), "aria-hidden": "true" }, sign.glyph), sign.label),
  );
  const headings = head.map((words) => h("th", { scope: "col" }, h("span", {}, words)));
  const body = rows.map((row) => h("tr", {}, row.map(cell)));
  const [total, ...sums] = foot;
  const last = [h("th", { scope: "row", colspan: plain }, total), ...sums.map((sum) => h("td", {}, sum))];
  return h(
    "div",
    { class: classes("marks", head.length <= FEW_COLUMNS && "marks-few"), style: `--columns:${head.length}` },
    head.length > plain && h("p", { class: "kw-marks-legend" }, legend),
    h(
      "div",
      { class: "kw-marks-frame", tabindex: 0, role: "group", "aria-label": label },
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, headings)),
        h("tbody", {}, body),
        foot.length > 0 && h("tfoot", {}, h("tr", {}, last)),
      ),
    ),
  );
}
