// Notices when Python stops answering. A dead kernel would otherwise look like a normal page.

/** @import { Transport } from "./messages.d.ts" */

// A bar shows once an answer is overdue, and a warning once our patience is at an end.
const [OVERDUE_MS, PATIENCE_MS] = [1000, 6000];
const HEARTBEAT_MS = 60_000;
// Binder shuts down an idle page. The heartbeat prevents that, but only for this long after the last use.
const RECENT_MS = 45 * 60_000;

/**
 * The same transport, kept alive and watched.
 * @param {Transport} transport
 * @param {(silent: boolean, why?: string) => void} warn Told whenever Python falls silent or speaks again.
 * @param {ReturnType<typeof import("./progress.js").progressBar>} bar
 * @returns {Transport}
 */
export function watched(transport, warn, bar) {
  /** @type {number | undefined} */
  let silence;
  let lastUsed = Date.now();

  const stopWaiting = () => {
    clearTimeout(silence);
    silence = undefined;
    bar.wait(false);
  };
  const heard = () => {
    stopWaiting();
    warn(false);
  };
  const overdue = () => {
    if (transport.isComing?.()) return;
    bar.wait(true);
    silence = setTimeout(() => {
      bar.wait(false);
      warn(true);
    }, PATIENCE_MS - OVERDUE_MS);
  };
  /** @type {Transport["send"]} */
  const post = (message, data) => {
    silence ??= setTimeout(overdue, OVERDUE_MS);
    transport.send(message, data);
  };
  const ping = () => document.visibilityState === "visible" && post({});
  const heartbeat = setInterval(() => Date.now() - lastUsed < RECENT_MS && ping(), HEARTBEAT_MS);
  // When the tab becomes visible again, find out at once whether Python is still there.
  document.addEventListener("visibilitychange", ping);

  return {
    scene: transport.scene,
    listen: (listener) =>
      transport.listen({
        scene() {
          heard();
          listener.scene();
        },
        command(command, data) {
          // Tell the bar first, so that one which is on show already stays there.
          if (command.progress !== undefined) bar.tell(command.progress);
          heard();
          if (command.progress === undefined) listener.command(command, data);
        },
        lost(why) {
          stopWaiting();
          bar.tell(null);
          warn(true, why);
          listener.lost(why);
        },
      }),
    send(message, data) {
      lastUsed = Date.now();
      post(message, data);
    },
    close() {
      clearTimeout(silence);
      clearInterval(heartbeat);
      document.removeEventListener("visibilitychange", ping);
      transport.close();
    },
  };
}
