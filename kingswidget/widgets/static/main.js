// Scene in, taps out. No rule of any game lives on this side.

import { point } from "./arrow.js";
import { page, sheet } from "./blocks.js";
import { connect } from "./connection.js";
import { h, patch } from "./dom.js";
import { fit } from "./fit.js";
import { holdFocus, watchKeys } from "./keyboard.js";
import { takeOff } from "./motion.js";
import { watchDrags, watchTaps } from "./pointer.js";
import { table } from "./table.js";

const SCREENS = { page, table };
const onOwnPage = () => "voila" in document.body.dataset;
const arrowOf = (scene) => (scene.sheet ? [] : (scene.arrow ?? []));

function frame(el) {
  const root = Object.assign(document.createElement("div"), { className: "kw", lang: "en" });
  patch(root, [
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
  if (!onOwnPage()) return [h("p", { role: "alert" }, "Python is not answering. It may be busy, or it has stopped.")];
  return [
    h("p", { role: "alert" }, "The game is not answering. Wait a little, or start again."),
    h("a", { class: "kw-button", href: "" }, "Start again"),
  ];
}

function render({ model, el }) {
  const [root, stage, arrow, sky, warning, live] = frame(el);
  const connection = connect(model, (silent) => patch(warning, silent ? silenceWarning() : []));
  let shown = {};
  let dropped = null;
  let pacing = null;

  const send = (message, droppedAt = null) => {
    dropped = droppedAt;
    connection.send({ at: shown.at, ...message });
  };

  const draw = () => {
    const scene = model.get("_scene");
    const land = takeOff(root, sky, scene.at === shown.at ? [] : (scene.flights ?? []), dropped);
    const restoreFocus = holdFocus(root);
    patch(stage, [SCREENS[scene.screen](scene), ...(scene.sheet ? [sheet(scene.sheet)] : [])]);
    if (scene.at !== shown.at) fit(root);
    restoreFocus();
    land();
    point(arrow, root, arrowOf(scene));
    patch(live, [scene.announce]);
    root.dataset.at = scene.at;

    // The page asks for each step of a bot, so Python needs no thread and never sleeps.
    if (scene.at !== shown.at || scene.wait?.ms !== shown.wait?.ms) {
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
  const resizing = new ResizeObserver(() => requestAnimationFrame(refit));
  resizing.observe(root);
  model.on("change:_scene", draw);
  draw();
  connection.send({ opened: location.search });

  return () => {
    clearTimeout(pacing);
    resizing.disconnect();
    connection.close();
    model.off("change:_scene", draw);
  };
}

export default { render };
