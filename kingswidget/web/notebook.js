// What a widget needs of the notebook around it. Only JupyterLab and Jupyter Notebook show a widget their document.

/** @import { Model, NotebookContext, Output, Outputs } from "./anywidget.d.ts" */

const PAUSE_MS = 1500;

/**
 * The outputs that are yet to be put in their notebooks, by id.
 * @type {Map<string | undefined, {context: NotebookContext, output: Output}>}
 */
const waiting = new Map();
/** @type {number | undefined} */
let pause;
/**
 * A widget through which each notebook's kernel can be reached.
 * @type {WeakMap<NotebookContext, Model>}
 */
const messengers = new WeakMap();

/**
 * What Python needs to know of the notebook. Its name is the storage key when Python cannot find its file.
 * @param {Model} model
 */
export function aboutNotebook(model) {
  const context = model.widget_manager?.context;
  if (!context) return { notebook: location.pathname };
  // The version of each of our outputs that this page has.
  const ours = [...outputsIn(context)].map(([outputs, index]) => outputs.get(index).metadata.kingswidget ?? {});
  // Connecting the same handler a second time does nothing.
  context.saveState.connect(saving);
  messengers.set(context, model);
  return { notebook: context.path, outputs: Object.fromEntries(ours.map(({ id, version }) => [id, version])) };
}

/**
 * @param {NotebookContext} context
 * @returns {Generator<[Outputs, number]>}
 */
function* outputsIn(context) {
  for (const { outputs } of context.isDisposed ? [] : context.model.cells)
    for (let index = 0; outputs && index < outputs.length; index++) yield [outputs, index];
}

/**
 * @param {NotebookContext} context
 * @param {string} state
 */
function saving(context, state) {
  if (state === "started") writeOutputs();
  // "Save As" gives the same event, so Python checks whether its own file was the one saved.
  if (state === "completed") tell(messengers.get(context), { saved: true });
}

/**
 * @param {Model | undefined} model
 * @param {{gone: true} | {saved: true}} message
 */
function tell(model, message) {
  try {
    model?.send(message);
  } catch {
    // Its kernel has been restarted, so there is nobody to tell.
  }
}

/**
 * The notebook's file name, and the text that saving it would write. This needs no server.
 * @param {Model} model
 * @returns {[string, string] | undefined}
 */
export function notebookFile(model) {
  const context = model.widget_manager?.context;
  writeOutputs();
  return context && [context.path.replace(/.*\//, ""), context.model.toString()];
}

/** @type {Map<string, number>} */
const views = new Map();

/**
 * Hide a widget's still while the widget itself is on show. Returns the function to call when this view is removed.
 * @param {Model} model
 * @param {HTMLElement} parent
 */
export function hideStill(model, parent) {
  const id = model.get("_session_id");
  const textContent = `.kw-still-of-${id} { display: none; }`;
  parent.append(Object.assign(document.createElement("style"), { textContent }));
  /** @param {number} more */
  const count = (more) => views.set(id, (views.get(id) ?? 0) + more).get(id);
  count(1);
  // Tell Python when the last view goes, so that a widget which a box or `interact` removed leaves no still behind.
  return () =>
    setTimeout(() => {
      if (!count(-1) && model.widget_manager?.context?.isDisposed === false) tell(model, { gone: true });
    });
}

/**
 * Replace an output with its new version. JupyterLab takes longer to draw one than we take to answer a tap, so the
 * change waits for a pause in the play, or for the notebook to be saved.
 * @param {Model} model
 * @param {Output} output
 */
export function replaceOutput(model, output) {
  const context = model.widget_manager?.context;
  if (!context) return;
  context.saveState.connect(saving);
  waiting.set(output.metadata.kingswidget?.id, { context, output });
  context.model.dirty = true;
  clearTimeout(pause);
  pause = setTimeout(writeOutputs, PAUSE_MS);
}

function writeOutputs() {
  for (const [id, { context, output }] of waiting)
    for (const [outputs, index] of outputsIn(context))
      if (outputs.get(index).metadata.kingswidget?.id === id) outputs.set(index, output);
  waiting.clear();
}

/**
 * Show what callbacks and bots print or raise, under the table. Returns the function that stops doing so.
 * @param {Model} model
 * @param {HTMLElement} parent
 */
export function showLog(model, parent) {
  const log = Object.assign(document.createElement("div"), { className: "kw-log" });
  parent.append(log);
  const newest = new MutationObserver(() => log.scrollTo(0, log.scrollHeight));
  newest.observe(log, { childList: true, subtree: true, characterData: true });
  /** @type {{remove(): void} | undefined} */
  let view;
  const show = async () => {
    const [id, manager] = [model.get("_log_id"), model.widget_manager];
    if (!id || !manager) return;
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
