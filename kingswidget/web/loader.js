// All that anywidget itself loads. It gives a widget two seconds to start, so the real work waits until a view is drawn.
// An anywidget is one module with no address and cannot import its neighbours, so they are linked here as blobs.
// Python puts floor.js before this file.

/** @import { Assets, Model, WidgetView } from "./anywidget.d.ts" */
/** @typedef {typeof import("./widget.js")} Widget */
/** @typedef {{assets: Promise<Assets>, give: (assets: Assets) => void, given: boolean, widget?: Promise<Widget>}} OnThePage */

/**
 * @param {Pick<Assets, "modules" | "style">} assets
 * @param {string} entry
 */
async function load({ modules, style }, entry) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  /** @type {Record<string, string>} */
  const urls = {};
  /** @type {(name: string) => string} */
  const link = (name) => {
    if (!urls[name]) {
      const code = modules[name].replace(/from "\.\/([\w-]+\.js)";/g, (_, other) => `from "${link(other)}";`);
      urls[name] = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    }
    return urls[name];
  };
  try {
    return await import(link(entry));
  } finally {
    for (const url of Object.values(urls)) URL.revokeObjectURL(url);
  }
}

/** @param {Assets} assets */
async function loadWidget(assets) {
  /** @type {Widget} */
  const widget = await load(assets, "widget.js");
  widget.readFaces(assets.cards);
  widget.exportFrom(assets);
  return widget;
}

/**
 * The entry point of an exported walkthrough, whose modules must also be linked as blobs.
 * @param {Pick<Assets, "modules" | "style">} assets
 */
export async function replay(assets) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  if (admit(main)) /** @type {typeof import("./replay.js")} */ (await load(assets, "replay.js")).replay(main);
}

/**
 * What a page holds once, however many widgets it has. Each widget has a copy of this module, so it is kept globally.
 * @param {Model} model
 * @returns {OnThePage}
 */
function onThePage(model) {
  const name = Symbol.for(`kingswidget ${model.get("_digest")}`);
  const pages = /** @type {typeof globalThis & Record<symbol, OnThePage>} */ (globalThis);
  if (!pages[name]) {
    /** @type {OnThePage["give"]} */
    let give = () => {};
    const assets = new Promise((resolve) => (give = resolve));
    pages[name] = { assets, give, given: false };
  }
  return pages[name];
}

/**
 * @param {Model} model
 * @param {Partial<Assets> | undefined} assets
 */
function take(model, assets) {
  const page = onThePage(model);
  if (!assets?.modules) return;
  page.given = true;
  page.give(/** @type {Assets} */ (assets));
}

/**
 * The front end's code. Only a kernel's first widget carries it, so ask Python if this page has not had it.
 * @param {Model} model
 */
async function frontEnd(model) {
  const page = onThePage(model);
  if (!page.given) model.send({ assets: true });
  page.widget ??= page.assets.then(loadWidget);
  return { widget: await page.widget, assets: await page.assets };
}

export default {
  /** @param {Pick<WidgetView, "model">} widget */
  initialize({ model }) {
    take(model, model.get("_assets"));
    model.on("msg:custom", async ({ assets, output }) => {
      take(model, assets);
      if (output) (await frontEnd(model)).widget.replaceOutput(model, output);
    });
  },
  /** @param {WidgetView} view */
  async render(view) {
    if (!admit(view.el)) return;
    const { widget, assets } = await frontEnd(view.model);
    return widget.render(view, assets, earlyLanguage());
  },
};
