// The entry point of an exported walkthrough. Python recorded each scene, and what each tap on it does.

/** @import { Block, Scene, Sheet, TableScene } from "./scene.d.ts" */
import { byKey, h, patch } from "./dom.js";
import { watchKeys } from "./keyboard.js";
import { watchTaps } from "./pointer.js";
import { watchSpeech } from "./speech.js";
import { makeView } from "./view.js";
import { learn } from "./words.js";

/**
 * @typedef {object} Step See app/export/recording.py. Each table is by the key that was tapped.
 * @property {Scene & TableScene} scene As it is while playing.
 * @property {Record<string, number>} goes
 * @property {Record<string, {blocks: Block[], announce: string}>} asides
 * @property {Record<string, Sheet>} sheets
 * @property {boolean} pauses Whether playing stops on coming here.
 *
 * @typedef {object} Recording
 * @property {Step[][]} views A view is one way of showing the hands.
 * @property {string} play
 * @property {string} pause
 * @property {Record<string, string>} words
 */

/**
 * Undo the packing that app/watch/export/packing.py does.
 * @param {unknown[]} parts
 */
function unpack(parts) {
  /** @type {unknown[]} */
  const made = [];
  /** @param {number[]} places */
  const whole = (places) => {
    if (!(places[0] < 0)) return places.map((place) => made[place]);
    const keys = /** @type {string[]} */ (made[~places[0]]);
    return Object.fromEntries(keys.map((key, index) => [key, made[places[index + 1]]]));
  };
  for (const part of parts) made.push(Array.isArray(part) ? whole(part) : part);
  return /** @type {Recording} */ (made.at(-1));
}

/** @param {HTMLElement} parent */
export function replay(parent) {
  const { views, play, pause, words } = unpack(JSON.parse(document.getElementById("recording")?.textContent ?? ""));
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => document.documentElement.classList.toggle("kw-dark", dark.matches);
  dark.addEventListener("change", followTheme);
  followTheme();

  const language = document.documentElement.lang;
  learn(language, words);
  parent.replaceChildren();
  const { root, banner, draw } = makeView(parent, new AbortController().signal);
  let [view, step, playing] = [0, 0, false];
  // The keys of the open aside and the open sheet, or "".
  let [aside, sheet] = ["", ""];
  /** @type {number | undefined} */
  let pacing;

  /** @param {boolean} [onward] Cards do not fly for a step back. */
  const show = (onward) => {
    const { scene, asides, sheets } = views[view][step];
    const label = playing ? pause : play;
    draw({
      ...scene,
      at: step,
      language,
      story: [...(asides[aside]?.blocks ?? []), ...scene.story],
      actions: scene.actions.map((each) => (each.is === "button" && each.key === "auto" ? { ...each, label } : each)),
      sheet: sheets[sheet] ?? null,
      flights: onward ? scene.flights : [],
      announce: asides[aside]?.announce || scene.announce,
    });
    clearTimeout(pacing);
    const { wait } = scene;
    if (playing && wait && !sheet) pacing = setTimeout(() => tap(wait), wait.ms);
  };

  /** @param {{key: string}} tapped */
  const tap = ({ key }) => {
    const [from, { scene, goes, asides, sheets }] = [step, views[view][step]];
    if (key in goes) {
      [step, aside, sheet] = [goes[key], "", ""];
      playing &&= key === scene.wait?.key && !views[view][step].pauses;
    } else if (key === "auto") playing = !playing && Boolean(scene.wait);
    else if (key === "hands") [view, aside] = [(view + 1) % views.length, ""];
    else if (key in asides) aside = aside === key ? "" : key;
    else sheet = key in sheets ? key : "";
    patch(banner, []);
    show(step > from);
  };

  watchTaps(root, tap);
  watchKeys(root);
  watchSpeech(root, (said) => patch(banner, [h("div", { class: "kw-warning" }, h("p", { role: "alert" }, said))]));
  show(true);
  root.toggleAttribute("data-answered", true);
  // A presenter's remote works while the focus is here, so a tap on bare felt must not take it away.
  root.tabIndex = -1;
  root.style.outline = "none";
  // Take the focus only in a top-level page. In a frame, it would steal the keys from the page around it.
  if (self === top) byKey(root, "forward")?.focus({ preventScroll: true });
}
