// The entry point for a notebook or Voila, where the transport is the anywidget model.

/** @import { Assets, Model, WidgetView } from "./anywidget.d.ts" */
/** @import { Command, Transport } from "./messages.d.ts" */
import { treeOf } from "./dom.js";
import { mount } from "./main.js";
import { aboutNotebook, hideStill, notebookFile, showLog } from "./notebook.js";
import { watchRoom } from "./room.js";

export { exportFrom } from "./export.js";
export { readFaces } from "./faces.js";
export { replaceOutput } from "./notebook.js";

/**
 * @param {Model} model
 * @param {string} language
 * @returns {Transport}
 */
function widgetTransport(model, language) {
  let stopListening = () => {};
  return {
    language,
    // JupyterLab can draw a view before the widget's first scene has reached it.
    scene: () => (model.get("_scene") === "{}" ? "" : model.get("_scene")),
    listen(listener) {
      const scene = () => listener.scene();
      /** @type {(command: Command, buffers: DataView<ArrayBuffer>[]) => void} */
      const command = (message, buffers) => listener.command(message, buffers?.[0]);
      const words = () => model.get("_words") && listener.command(JSON.parse(model.get("_words")));
      words();
      model.on("change:_words", words);
      model.on("change:_scene", scene);
      model.on("msg:custom", command);
      stopListening = () => {
        model.off("change:_words", words);
        model.off("change:_scene", scene);
        model.off("msg:custom", command);
      };
    },
    send(message, data) {
      const whole = "opened" in message ? { ...message, ...aboutNotebook(model) } : message;
      model.send(whole, undefined, data ? [data] : []);
    },
    close: () => stopListening(),
    notebook: () => notebookFile(model),
  };
}

/**
 * @param {WidgetView} view
 * @param {Assets} assets
 * @param {string} language The one that the visitor most likely reads.
 */
export function render({ model, el }, assets, language) {
  const closing = new AbortController();
  el.classList.add("kw-host");
  // The document's styles do not reach into a shadow root.
  if (treeOf(el) !== document) el.append(Object.assign(document.createElement("style"), { textContent: assets.style }));
  const stops = [hideStill(model, el), mount(el, widgetTransport(model, language)), showLog(model, el)];
  watchRoom(el, closing.signal);
  return () => {
    closing.abort();
    for (const stop of stops) stop();
  };
}
