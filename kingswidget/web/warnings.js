// The banner for what went wrong, and for news. It stays in sight however far the page is scrolled.

/** @import { Content } from "./dom.js" */
/** @import { Scene } from "./scene.d.ts" */
import { onOwnPage } from "./address.js";
import { onBinder, relaunchLink, serverIsUp } from "./binder.js";
import { all, classes, closest, h, patch } from "./dom.js";
import { download } from "./files.js";
import { backup } from "./storage.js";
import { wordsAt } from "./words.js";

const BACKUP_NAME = "kingswidget-backup.json";

/** @type {(words: string, controls: Content, style?: string) => import("./dom.js").Description} */
const banner = (words, controls, style) =>
  h("div", { class: classes("warning", style) }, h("p", { role: "alert" }, words), controls);

/** @type {(label: string, does: string) => import("./dom.js").Description} */
const button = (label, does) => h("button", { class: "kw-button", type: "button", "data-does": does }, label);

/**
 * @param {string} href
 * @param {boolean} inNotebook
 * @param {Record<string, string>} words
 */
function binderEnded(href, inNotebook, words) {
  // Open the new Binder in another tab, since only this tab can still reach the saved work.
  const link = h("a", { class: "kw-button", href, target: "_blank", rel: "noreferrer" }, words.start_again);
  if (inNotebook) return banner(words.ended_in_notebook, [button(words.get_notebook, "download"), link]);
  if (!backup()) return banner(words.ended, link);
  return banner(words.ended_with_work, [button(words.get_backup, "download"), link]);
}

/**
 * The banner lies over the screen, but leaves a table's top bar and any question above it in reach.
 * @param {HTMLElement} element
 */
function belowTheBar(element) {
  const above = element.parentElement ? all(element.parentElement, ".kw-notice, .kw-bar") : [];
  element.style.setProperty("--below", `${above.reduce((sum, part) => sum + part.offsetHeight, 0)}px`);
}

/**
 * Returns the functions that say what to show.
 * @param {HTMLElement} element
 * @param {() => void} dismiss
 * @param {import("./messages.d.ts").Transport["notebook"]} notebook
 */
export function warnings(element, dismiss, notebook) {
  let [problem, news, why] = ["", "", ""];
  /** @type {Scene["address"]} */
  let address = null;
  let [silent, ended] = [false, false];

  const current = () => {
    const words = wordsAt(element);
    if (silent && ended) return binderEnded(relaunchLink(address), Boolean(notebook?.()), words);
    if (silent && onOwnPage()) return banner(why || words.silent_page, button(words.reload, "reload"));
    if (silent) return banner(words.silent_notebook, []);
    const said = `${news} ${problem}`.trim();
    return said && banner(said, button(words.ok, "dismiss"), problem ? "" : "news");
  };
  const draw = () => {
    patch(element, [current()].filter(Boolean));
    if (element.firstChild) requestAnimationFrame(() => belowTheBar(element));
  };
  const lookForTheServer = async () => {
    ended = onBinder() && !(await serverIsUp());
    draw();
  };

  /** @type {Record<string, () => void>} */
  const actions = {
    dismiss() {
      problem = news = "";
      draw();
      dismiss();
    },
    // The Binder may have ended since the button was drawn.
    reload: () => lookForTheServer().then(() => ended || location.reload()),
    download: () => download(...(notebook?.() ?? [BACKUP_NAME, backup() ?? ""])),
  };
  element.addEventListener("click", ({ target }) => actions[closest(target, "button")?.dataset.does ?? ""]?.());

  return {
    /** @param {Scene} scene */
    tell(scene) {
      ({ problem, news, address } = scene);
      draw();
    },
    /** @param {string} words */
    problem(words) {
      problem = words;
      draw();
    },
    /**
     * @param {boolean} now Whether Python has fallen silent.
     * @param {string} [reason]
     */
    silence(now, reason = "") {
      if (now === silent && reason === why) return;
      [silent, why] = [now, reason];
      if (silent) lookForTheServer();
      else draw();
    },
  };
}
