// Scene in, taps out. No rule of any game lives on this side.

/** @import { Point } from "./dom.js" */
/** @import { Tap, Transport } from "./messages.d.ts" */
/** @import { Scene } from "./scene.d.ts" */
import { address, onOwnPage, watchAddress } from "./address.js";
import { noteLaunch } from "./binder.js";
import { commands } from "./commands.js";
import { watched } from "./connection.js";
import { watchUploads } from "./files.js";
import { watchKeys } from "./keyboard.js";
import { watchDrags, watchTaps } from "./pointer.js";
import { progressBar } from "./progress.js";
import { watchSharing, whereWeAre } from "./share.js";
import { watchSounds } from "./sounds.js";
import { watchSpeech } from "./speech.js";
import { readAll, watchStorage } from "./storage.js";
import { makeView } from "./view.js";
import { warnings } from "./warnings.js";
import { browsersLocale, drawIn, learn } from "./words.js";

const TICK_MS = 3000;
// How long a scene in the wrong language is held back, for Python to answer with one in the right language.
const RIGHT_LANGUAGE_MS = 1000;

/**
 * Show a Session in `parent`. Returns the function that stops doing so.
 * @param {HTMLElement} parent
 * @param {Transport} transport
 * @param {(answered: boolean, why?: string) => void} [opened] Told when Python first answers, or is lost before it does.
 */
export function mount(parent, transport, opened = () => {}) {
  const closing = new AbortController();
  const { root, banner, working, sky, draw } = makeView(parent, closing.signal);
  const warn = warnings(banner, () => connection.send({ dismiss: true }), transport.notebook);
  const bar = progressBar(working);
  const connection = watched(transport, warn.silence, bar);
  const followAddress = watchAddress((went) => connection.send({ went }), closing.signal);

  const sound = watchSounds(root);

  const { title } = document;
  let answered = false;
  /** @type {Scene | null} */
  let shown = null;
  let shownText = "";
  /** @type {Point | undefined} */
  let dropped;
  /** @type {number | undefined} */
  let pacing;

  /** @type {() => string} */
  const sessionId = () => shown?.id ?? JSON.parse(connection.scene() || "{}").id;
  const { obey, tapped } = commands(root, connection.send, sessionId, warn.problem, closing.signal);

  /** @type {(tap: Tap, data?: ArrayBuffer) => void} */
  const send = (tap, data) => {
    if (shown) connection.send({ at: shown.at, ...tap }, data);
  };
  /** @type {(tap: Tap, more?: {droppedAt?: Point, data?: ArrayBuffer}) => void} */
  const report = (tap, { droppedAt, data } = {}) => {
    dropped = droppedAt;
    tapped();
    send(tap, data);
  };

  /**
   * The page asks for each step of a bot, so Python needs no thread and never sleeps.
   * @param {Scene | null} scene
   */
  const waitOf = (scene) => (scene?.screen === "table" ? scene.wait : null);

  const show = () => {
    const text = connection.scene();
    if (!text || text === shownText) return;
    /** @type {Scene} */
    const scene = JSON.parse(text);
    drawIn(root, scene.language);
    warn.tell(scene);
    if (onOwnPage() && (scene.tab_title || shown?.tab_title)) document.title = scene.tab_title || title;
    draw(scene, dropped);
    sound(scene, shown);
    const wait = waitOf(scene);
    if (scene.id !== shown?.id || scene.at !== shown?.at || wait?.ms !== waitOf(shown)?.ms) {
      clearTimeout(pacing);
      if (wait) pacing = setTimeout(() => send({ key: wait.key }), wait.ms);
    }
    [shown, shownText, dropped] = [scene, text, undefined];
  };

  /** Called when Python answers, with a new scene or with an empty reply that means the old scene stands. */
  const settle = () => {
    show();
    if (shown) followAddress(shown.address);
    if (answered || transport.isComing?.()) return;
    answered = true;
    root.toggleAttribute("data-answered", true);
    opened(true);
  };

  const open = () => {
    connection.send({ opened: address(), stored: readAll(), location: whereWeAre(), ...browsersLocale() });
    // "opened" may be answered with commands alone. An empty message always gets a reply that calls `settle`.
    connection.send({});
  };

  /** @type {(code: string, given: Record<string, string>) => void} */
  const takeWords = (code, given) => {
    learn(code, given);
    if (shown?.language !== code) return;
    shownText = "";
    show();
  };

  watchTaps(root, report);
  watchDrags(root, sky, report);
  watchKeys(root);
  watchUploads(root, report);
  watchSharing(root);
  watchSpeech(root, warn.problem);
  watchStorage(connection.send, sessionId, closing.signal);
  connection.listen({
    scene: settle,
    command(command, data) {
      if (command.binder) noteLaunch(command.binder);
      else if (command.language && command.words) takeWords(command.language, command.words);
      else if (command.reopen) open();
      else if (Object.keys(command).length) obey(command, data);
      else settle();
    },
    lost: (why) => answered || opened(false, why),
  });
  // On our own page, wait for Python's first answer: until then the scene does not match the address.
  const first = onOwnPage() ? null : JSON.parse(connection.scene() || "null");
  const isReadable = first?.language === (transport.language ?? first?.language);
  if (first && isReadable) show();
  const holding = first && !isReadable ? setTimeout(show, RIGHT_LANGUAGE_MS) : undefined;
  open();
  const ticks = setInterval(() => shown?.ticking && connection.send({}), TICK_MS);

  return () => {
    clearInterval(ticks);
    clearTimeout(holding);
    clearTimeout(pacing);
    closing.abort();
    connection.close();
  };
}
