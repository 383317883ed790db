// Messages to Python, and a warning when it stops answering. A dead kernel would otherwise look like a normal page.

const PATIENCE_MS = 6000;
const HEARTBEAT_MS = 60_000;
// Binder ends a silent page. The heartbeat keeps it open while somebody is likely to be there, and no longer.
const RECENT_MS = 45 * 60_000;

/** `warn` is told whenever Python falls silent or speaks again, and `obey` is given what it sends. */
export function connect(model, signal, { warn, obey }) {
  let silence = null;
  let lastUsed = Date.now();

  const heard = () => {
    clearTimeout(silence);
    silence = null;
    warn(false);
  };
  const post = (message, buffers) => {
    silence ??= setTimeout(() => warn(true), PATIENCE_MS);
    model.send(message, undefined, buffers);
  };
  const ping = () => document.visibilityState === "visible" && post({});
  const heartbeat = setInterval(() => Date.now() - lastUsed < RECENT_MS && ping(), HEARTBEAT_MS);
  // Back from a tea break, find out at once whether the game is still there.
  document.addEventListener("visibilitychange", ping, { signal });
  model.on("change:_scene", heard);
  model.on("msg:custom", heard);
  model.on("msg:custom", obey);
  signal.addEventListener("abort", () => {
    clearTimeout(silence);
    clearInterval(heartbeat);
    model.off("change:_scene", heard);
    model.off("msg:custom", heard);
    model.off("msg:custom", obey);
  });

  return {
    send(message, buffers) {
      lastUsed = Date.now();
      post(message, buffers);
    },
  };
}
