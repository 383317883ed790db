// What a widget needs of the notebook around it. Only JupyterLab and Jupyter Notebook show a widget their document.

/** @import { Model, Output } from "./anywidget.d.ts" */

/**
 * Tells notebooks apart in the browser's storage, where Python cannot find their files.
 * @param {Model} model
 */
export const notebookName = (model) => model.widget_manager?.context?.path ?? location.pathname;

/**
 * Put an output in the place of its older self. After a reload, Jupyter no longer does that for a display id.
 * @param {Model} model
 * @param {Output} output
 */
export function replaceOutput(model, output) {
  for (const { outputs } of model.widget_manager?.context?.model.cells ?? [])
    for (let index = 0; outputs && index < outputs.length; index++)
      if (outputs.get(index).metadata.kingswidget?.id === output.metadata.kingswidget?.id) outputs.set(index, output);
}

/**
 * Show what callbacks and bots print or raise, under the table. Returns the function that stops doing so.
 * @param {Model} model
 * @param {HTMLElement} parent
 */
export function showLog(model, parent) {
  const log = Object.assign(document.createElement("div"), { className: "kw-log" });
  const newest = new MutationObserver(() => log.scrollTo(0, log.scrollHeight));
  newest.observe(log, { childList: true, subtree: true, characterData: true });
  /** @type {{remove(): void} | undefined} */
  let view;
  const show = async () => {
    const [id, manager] = [model.get("_log_id"), model.widget_manager];
    if (!id || !manager || log.parentNode) return;
    parent.append(log);
    const made = await manager.create_view(await manager.get_model(id));
    log.append(made.el);
    view = made;
  };
  model.on("change:_log_id", show);
  show();
  return () => {
    model.off("change:_log_id", show);
    newest.disconnect();
    view?.remove();
  };
}
