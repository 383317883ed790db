// Stands in for Python until it has come, with the scenes that site/previews.py drew when the site was built.

/** @import { Command, Listener, Message, Tap, Transport } from "./messages.d.ts" */
/** @import { Scene } from "./scene.d.ts" */
import { readAll } from "./storage.js";

/** @typedef {{scene: Scene, after: string[], leads: Record<string, number>}} Preview */
/** @typedef {{drawn: Preview[], opens: Record<string, number>, words?: Record<string, string> | null}} Previews */
/** @typedef {{tap: Tap, data?: ArrayBuffer}} Held */

const HOME = "#home";
const SWITCH = "language/";
/** @type {Previews} */
const NONE = { drawn: [], opens: {} };
const LANG = /(^\?|&)lang=[^&#]*/i;

/**
 * The same address, asking for a language or for none, as in app/shell/language.py.
 * @param {string} address
 */
function withLanguage(address, code = "") {
  const [query, ...path] = address.replace(LANG, "").split("#");
  const parts = [code && `lang=${code}`, query.replace(/^[?&]/, "")].filter(Boolean).join("&");
  return [parts && `?${parts}`, ...path].join("#");
}

/** The scenes were drawn for a browser that can keep things, and has kept none but its language. */
function isNewcomer() {
  const kept = readAll();
  return kept !== null && Object.keys(kept).every((key) => /(^|\/)language$/.test(key));
}

/**
 * The taps to hold after one more. Those on the felt add up to a move, and files to a choice of several.
 * Any other is a change of mind, and a repeat is impatience.
 * @param {Held[]} held
 * @param {Held} next
 */
function withTap(held, next) {
  /** @type {(each: Held) => string} */
  const kindOf = ({ tap }) => (tap.key.startsWith("felt/") ? "felt" : tap.file ? "file" : "");
  const earlier = held.filter((each) => kindOf(each) && kindOf(each) === kindOf(next));
  const repeats = !next.data && earlier.some(({ tap }) => tap.key === next.tap.key && tap.onto === next.tap.onto);
  return repeats ? earlier : [...earlier, next];
}

/**
 * What a tap was aimed at. Another tab may have changed that, with new house rules, by the time that Python answers.
 * @param {Scene} scene
 */
const aimOf = (scene) =>
  JSON.stringify([withLanguage(scene.address ?? ""), scene.sheet?.title, scene.screen === "table" && scene.felt]);

/**
 * A transport that answers by itself for as long as it must. Python is then opened at the address reached,
 * and is sent the taps that no preview could answer.
 * @param {Promise<Transport>} coming
 * @param {(code: string) => Promise<Previews | undefined>} previewsIn
 * @param {(shown: "whole" | "general" | null, keys: string[]) => void} tell Told what is on show, and which taps are
 *   held. Of a "general" scene, only what is the same for every visitor may be seen.
 * @returns {Transport}
 */
export function withPreviews(coming, previewsIn, tell) {
  let { drawn, opens } = NONE;
  // The language of a link or of the switch. It stays in the address until Python has come, to keep it elsewhere.
  let asked = ourCode(new URLSearchParams(location.search).get("lang")) ?? "";
  let switched = false;
  let where = "";
  /** @type {Listener | undefined} */
  let listener;
  /** @type {Transport | undefined} */
  let python;
  let live = false;
  /** @type {Preview | undefined} */
  let shown;
  // How many of the taps that led to it Python has been sent.
  let repeated = 0;
  let general = false;
  /** @type {Held[]} */
  let held = [];
  /** @type {[Command, BufferSource?][]} */
  const early = [];

  const report = () => {
    const keys = held.flatMap(({ tap }) => [tap.key, tap.onto ?? []].flat());
    tell(shown ? (general ? "general" : "whole") : null, keys);
  };

  /** @param {Preview | undefined} preview */
  function show(preview) {
    general = !isNewcomer();
    const suits = !python && (!general || preview?.scene.address === HOME);
    [shown, held] = [suits ? preview : undefined, []];
    report();
    if (shown) listener?.scene();
  }

  /** @param {string} address */
  const previewAt = (address) => drawn[opens[withLanguage(address)]];

  /**
   * Show the visitor's place in a language, once its previews have come.
   * @param {string} code
   * @param {boolean} bySwitch
   */
  async function showIn(code, bySwitch) {
    const previews = await previewsIn(code);
    if (!previews || python) return;
    // The switch is held while its previews come, and a later tap takes it back.
    if (bySwitch && held.at(-1)?.tap.key !== SWITCH + code) return;
    if (bySwitch) [asked, switched, where] = [code, true, shown?.scene.address ?? where];
    ({ drawn, opens } = previews);
    if (previews.words) listener?.command({ language: code, words: previews.words });
    show(previewAt(where));
  }

  /** @type {(message: Message, data?: ArrayBuffer) => void} */
  function standIn(message, data) {
    if ("key" in message) {
      if (!shown) return;
      if (message.key.startsWith(SWITCH)) showIn(message.key.slice(SWITCH.length), true);
      const next = drawn[shown.leads[message.key]];
      if (next && !python && !general) return show(next);
      held = withTap(held, { tap: /** @type {Tap} */ (message), data });
      return report();
    }
    if ("went" in message) {
      where = message.went;
      show(previewAt(where));
    }
    if (python) python.send(message);
    else if ("opened" in message) {
      where = message.opened;
      showIn(earlyLanguage(), false);
    }
  }

  /** @param {Transport} real It has answered. */
  function handOver(real) {
    /** @type {Scene} */
    const scene = JSON.parse(real.scene());
    /** @type {(preview?: Preview) => boolean} */
    const isAt = (preview) => preview !== undefined && aimOf(preview.scene) === aimOf(scene);
    // Open or close the sheet as the visitor did, before anything is drawn.
    const key = shown?.after[repeated];
    if (key && isAt(previewAt(shown?.scene.address ?? ""))) {
      repeated++;
      return real.send({ key, at: scene.at });
    }
    const taps = isAt(shown) ? held : [];
    [live, shown, held] = [true, undefined, []];
    report();
    listener?.scene();
    for (const command of early) listener?.command(...command);
    if (switched) real.send({ chose: asked });
    // All quote one scene, so Python drops any that follow a move, as it does those that a slow line delays.
    for (const { tap, data } of taps) real.send({ ...tap, at: scene.at }, data);
  }

  coming.then((real) => {
    python = real;
    real.listen({
      scene: () => (live ? listener?.scene() : handOver(real)),
      command(command, data) {
        if (live) listener?.command(command, data);
        // A write must wait for the session's own scene, whose id tells it from another tab's.
        else if (Object.keys(command).length) early.push([command, data]);
        else if (!repeated) handOver(real);
      },
      lost: (why) => listener?.lost(why),
    });
    listener?.command({ reopen: true });
  });

  /** @param {Preview} preview */
  const textOf = ({ scene }) => JSON.stringify({ ...scene, address: withLanguage(scene.address ?? "", asked) });

  return {
    scene: () => (live && python ? python.scene() : shown ? textOf(shown) : ""),
    listen(given) {
      listener = given;
    },
    send: (message, data) => (live ? python?.send(message, data) : standIn(message, data)),
    close: () => python?.close(),
    isComing: () => !live || Boolean(python?.isComing?.()),
  };
}
