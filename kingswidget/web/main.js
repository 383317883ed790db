// Scene in, taps out. No rule of any game lives on this side.

import { address, onOwnPage, watchAddress } from "./address.js";
import { point, reveal } from "./arrow.js";
import { page, sheet } from "./blocks.js";
import { connect } from "./connection.js";
import { h, patch } from "./dom.js";
import { download, print, watchUploads } from "./files.js";
import { fit, measureRoom } from "./fit.js";
import { holdFocus, watchKeys } from "./keyboard.js";
import { takeOff } from "./motion.js";
import { watchDrags, watchTaps } from "./pointer.js";
import { watchSpeech } from "./speech.js";
import { readAll, readOne, watchStorage, write } from "./storage.js";
import { table } from "./table.js";
import { warnings } from "./warnings.js";

const SCREENS = { page, table };

const arrowOf = (scene) => (scene.sheet ? [] : (scene.arrow ?? []));

function frame(el) {
  const root = Object.assign(document.createElement("div"), { className: "kw", lang: "en" });
  patch(root, [
    h("div", { class: "kw-warnings" }),
    h("div", { class: "kw-notice" }),
    h("div", { class: "kw-screen" }),
    h("div", { class: "kw-arrow", hidden: "" }),
    h("div", { class: "kw-sky" }),
    h("div", { class: "kw-live", "aria-live": "polite", "aria-atomic": "true" }),
  ]);
  el.append(root);
  return [root, ...root.children];
}

export function render({ model, el }) {
  const [root, banner, notice, stage, arrow, sky, live] = frame(el);
  const closing = new AbortController();
  let shown = {};
  let drawnText = "";
  let dropped = null;
  let pacing = null;
  // Every view of a widget hears its messages, but a download is for the one that asked.
  let asked = false;

  const obey = (message, buffers) => {
    const written = (message.store ?? []).map((change) => write(change, shown.id));
    for (const answer of written.filter(Boolean)) connection.send(answer);
    if (message.read) connection.send(readOne(message.read));
    if (!(message.download || message.print) || !asked) return;
    asked = false;
    if (message.download) download(message.download, buffers[0]);
    else print(root, message.print);
  };
  const warn = warnings(banner, () => connection.send({ dismiss: true }));
  const silent = (now) => {
    warn.silence(now);
    if (now || root.hasAttribute("data-answered")) return;
    root.toggleAttribute("data-answered", true);
    draw();
  };
  const connection = connect(model, closing.signal, { warn: silent, obey });
  const follow = watchAddress((went) => connection.send({ went }), closing.signal);

  const send = (message, { droppedAt = null, buffers } = {}) => {
    dropped = droppedAt;
    asked = /^(download|print)/.test(message.key);
    connection.send({ at: shown.at, ...message }, buffers);
  };

  const draw = () => {
    // Python's first answer asks for a drawing, and may also be the change of scene that asks for one.
    if (model.get("_scene") === drawnText) return;
    drawnText = model.get("_scene");
    const scene = JSON.parse(drawnText);
    // JupyterLab can draw a view before the widget's first scene has reached it.
    if (!scene.screen) return;
    const movedOn = scene.at !== shown.at;
    const land = takeOff(root, sky, movedOn ? (scene.flights ?? []) : [], dropped);
    const restoreFocus = holdFocus(root);
    warn.problem(scene.problem);
    patch(live, [scene.announce]);
    patch(notice, scene.notice ? [scene.notice] : []);
    patch(stage, [SCREENS[scene.screen](scene), ...(scene.sheet ? [sheet(scene.sheet)] : [])]);
    if (movedOn) fit(root, String(scene.status) !== String(shown.status) || scene.style !== shown.style);
    measureRoom(root);
    restoreFocus();
    if (shown.at && (scene.top ?? scene.title) !== (shown.top ?? shown.title) && root.getBoundingClientRect().top < 0)
      root.scrollIntoView();
    reveal(root, arrowOf(scene));
    land();
    point(arrow, root, arrowOf(scene));
    follow(scene.address);
    root.dataset.at = scene.at;

    // The page asks for each step of a bot, so Python needs no thread and never sleeps.
    if (movedOn || scene.wait?.ms !== shown.wait?.ms) {
      clearTimeout(pacing);
      if (scene.wait) pacing = setTimeout(() => send({ key: scene.wait.key }), scene.wait.ms);
    }
    shown = scene;
    dropped = null;
  };

  const refit = () => {
    fit(root, true);
    measureRoom(root);
    reveal(root, arrowOf(shown));
    point(arrow, root, arrowOf(shown));
  };

  root.addEventListener("scroll", () => point(arrow, root, arrowOf(shown)), true);
  watchTaps(root, send);
  watchDrags(root, sky, send);
  watchKeys(root);
  watchUploads(root, send);
  watchSpeech(root, warn.problem);
  watchStorage(connection.send, () => shown.id, closing.signal);
  const resizing = new ResizeObserver(() => requestAnimationFrame(refit));
  resizing.observe(root);
  model.on("change:_scene", draw);
  // Until its first answer, Python has not seen the address, and the scene is not the one that it asks for.
  if (!onOwnPage()) draw();
  connection.send({ opened: address(), stored: readAll() });

  return () => {
    clearTimeout(pacing);
    resizing.disconnect();
    closing.abort();
    model.off("change:_scene", draw);
  };
}
