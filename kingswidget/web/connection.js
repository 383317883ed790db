// Notices when Python stops answering. A dead kernel would otherwise look like a normal page.

/** @import { Transport } from "./messages.d.ts" */

const PATIENCE_MS = 6000;
const HEARTBEAT_MS = 60_000;
// Binder shuts down an idle page. The heartbeat prevents that, but only for this long after the last use.
const RECENT_MS = 45 * 60_000;

/**
 * The same transport, kept alive and watched.
 * @param {Transport} transport
 * @param {(silent: boolean, why?: string) => void} warn Told whenever Python falls silent or speaks again.
 * @returns {Transport}
 */
export function watched(transport, warn) {
  /** @type {number | undefined} */
  let silence;
  let lastUsed = Date.now();

  const heard = () => {
    clearTimeout(silence);
    silence = undefined;
    warn(false);
  };
  /** @type {Transport["send"]} */
  const post = (message, data) => {
    silence ??= setTimeout(() => transport.isComing?.() || warn(true), PATIENCE_MS);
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
          heard();
          listener.command(command, data);
        },
        lost(why) {
          clearTimeout(silence);
          silence = undefined;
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
