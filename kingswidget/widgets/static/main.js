// Scene in, taps out. No rule of any game lives on this side.

import { address, onOwnPage, watchAddress } from "./address.js";
import { point } from "./arrow.js";
import { page, sheet } from "./blocks.js";
import { connect } from "./connection.js";
import { h, patch } from "./dom.js";
import { fit } from "./fit.js";
import { holdFocus, watchKeys } from "./keyboard.js";
import { takeOff } from "./motion.js";
import { watchDrags, watchTaps } from "./pointer.js";
import { watchSpeech } from "./speech.js";
import { readAll, watchStorage, write } from "./storage.js";
import { table } from "./table.js";

const SCREENS = { page, table };
const BRIEFLY_MS = 5000;

const arrowOf = (scene) => (scene.sheet ? [] : (scene.arrow ?? []));
const alert = (words) => h("p", { role: "alert" }, words);

function frame(el) {
  const root = Object.assign(document.createElement("div"), { className: "kw", lang: "en" });
  patch(root, [
    h("div", { class: "kw-notice" }),
    h("div", { class: "kw-stage" }),
    h("div", { class: "kw-arrow", hidden: "" }),
    h("div", { class: "kw-sky" }),
    h("div", { class: "kw-warning" }),
    h("div", { class: "kw-live", "aria-live": "polite", "aria-atomic": "true" }),
  ]);
  el.append(root);
  return [root, ...root.children];
}

function silenceWarning() {
  if (!onOwnPage()) return [alert("Python is not answering. It may be busy, or it has stopped.")];
  return [
    alert("The game is not answering. Wait a little, or reload the page to carry on."),
    h("button", { class: "kw-button", type: "button" }, "Reload"),
  ];
}

function render({ model, el }) {
  const [root, notice, stage, arrow, sky, warning, live] = frame(el);
  const closing = new AbortController();
  const connection = connect(model, closing.signal, {
    warn: (silent) => patch(warning, silent ? silenceWarning() : []),
    obey: ({ store, text }) => store && !write(store, text) && connection.send({ stored: null }),
  });
  const follow = watchAddress((went) => connection.send({ went }), closing.signal);
  let shown = {};
  let dropped = null;
  let pacing = null;

  const send = (message, droppedAt = null) => {
    dropped = droppedAt;
    connection.send({ at: shown.at, ...message });
  };

  const draw = () => {
    const scene = model.get("_scene");
    const movedOn = scene.at !== shown.at;
    const land = takeOff(root, sky, movedOn ? (scene.flights ?? []) : [], dropped);
    const restoreFocus = holdFocus(root);
    patch(notice, scene.notice ? [scene.notice] : []);
    patch(stage, [SCREENS[scene.screen](scene), ...(scene.sheet ? [sheet(scene.sheet)] : [])]);
    if (movedOn) fit(root);
    restoreFocus();
    if (shown.at && scene.title !== shown.title && root.getBoundingClientRect().top < 0) root.scrollIntoView();
    land();
    point(arrow, root, arrowOf(scene));
    patch(live, [scene.announce]);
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
    fit(root);
    point(arrow, root, arrowOf(shown));
  };

  watchTaps(root, send);
  watchDrags(root, sky, send);
  watchKeys(root);
  watchSpeech(root, (words) => {
    patch(warning, [alert(words)]);
    setTimeout(() => patch(warning, []), BRIEFLY_MS);
  });
  watchStorage((stored) => connection.send({ stored }), closing.signal);
  warning.addEventListener("click", ({ target }) => target.closest("button") && location.reload());
  const resizing = new ResizeObserver(() => requestAnimationFrame(refit));
  resizing.observe(root);
  model.on("change:_scene", draw);
  draw();
  connection.send({ opened: address(), stored: readAll() });

  return () => {
    clearTimeout(pacing);
    resizing.disconnect();
    closing.abort();
    model.off("change:_scene", draw);
  };
}

export default { render };
