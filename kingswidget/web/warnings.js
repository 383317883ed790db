// The banner for what went wrong, and for news. It stays in sight however far the page is scrolled.

/** @import { Content } from "./dom.js" */
/** @import { Scene } from "./scene.d.ts" */
import { onOwnPage } from "./address.js";
import { onBinder, relaunchLink, serverIsUp } from "./binder.js";
import { all, classes, closest, h, patch } from "./dom.js";
import { download } from "./files.js";
import { backup } from "./storage.js";

const SILENT_PAGE = "The game is not answering. Wait a little, or reload to carry on.";
const SILENT_NOTEBOOK = "Python is not answering. It may be busy, or it has stopped.";
const ENDED = "This Binder is not answering, and has most likely ended.";
const CARRY_OVER = 'Download a backup first. Then start again, and choose "Open a file".';
const TAKE_NOTEBOOK = "Download this notebook first: it holds your work. Then start again, and upload it.";
const GET_NOTEBOOK = "Download this notebook";
const [OK, RELOAD, DOWNLOAD, START_AGAIN] = ["OK", "Reload", "Download a backup", "Start again"];
const BACKUP_NAME = "kingswidget-backup.json";

/** @type {(words: string, controls: Content, style?: string) => import("./dom.js").Description} */
const banner = (words, controls, style) =>
  h("div", { class: classes("warning", style) }, h("p", { role: "alert" }, words), controls);

/** @type {(label: string, does: string) => import("./dom.js").Description} */
const button = (label, does) => h("button", { class: "kw-button", type: "button", "data-does": does }, label);

/**
 * @param {string} href
 * @param {boolean} inNotebook
 */
function binderEnded(href, inNotebook) {
  // Open the new Binder in another tab, since only this tab can still reach the saved work.
  const link = h("a", { class: "kw-button", href, target: "_blank", rel: "noreferrer" }, START_AGAIN);
  if (inNotebook) return banner(`${ENDED} ${TAKE_NOTEBOOK}`, [button(GET_NOTEBOOK, "download"), link]);
  return backup() ? banner(`${ENDED} ${CARRY_OVER}`, [button(DOWNLOAD, "download"), link]) : banner(ENDED, link);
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
    if (silent && ended) return binderEnded(relaunchLink(address), Boolean(notebook?.()));
    if (silent) return onOwnPage() ? banner(why || SILENT_PAGE, button(RELOAD, "reload")) : banner(SILENT_NOTEBOOK, []);
    const words = `${news} ${problem}`.trim();
    return words && banner(words, button(OK, "dismiss"), problem ? "" : "news");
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
