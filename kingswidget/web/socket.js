// The transport of the server host, which connects again by itself. server/frames.py says what is in a frame.

/** @import { Listener, Transport } from "./messages.d.ts" */

const NEWLINE = 10;
// The close codes of server/sockets.py after which we do not reconnect, as it would end in the same way.
const [TOO_MUCH, TOO_BIG, INTERNAL_ERROR] = [1008, 1009, 1011];
// The server sends something every five seconds. A socket can die silently, as a phone's does when it is locked.
const SILENCE_MS = 12_000;
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [300, 5000];

/** Measures on two clocks and takes the longer: the date can be put back, and the steady clock may stop in sleep. */
function stopwatch() {
  const [day, steady] = [Date.now(), performance.now()];
  return () => Math.max(Date.now() - day, performance.now() - steady);
}

/** @param {Uint8Array<ArrayBuffer>} frame */
function commandIn(frame) {
  const end = frame.includes(NEWLINE) ? frame.indexOf(NEWLINE) : frame.length;
  const message = JSON.parse(new TextDecoder().decode(frame.subarray(0, end)));
  return { message, data: end < frame.length ? frame.subarray(end + 1) : undefined };
}

/**
 * Resolves once the first scene has come.
 * @param {URL} url
 * @param {(why?: string) => void} failed Told of each failure before then.
 * @returns {Promise<Transport>}
 */
export function openSocket(url, failed) {
  /** @type {WebSocket | null} Null while there is none, or it has yet to speak. */
  let socket = null;
  let [scene, wait] = ["", FIRST_WAIT_MS];
  /** @type {string | undefined} */
  let why;
  /** @type {Listener | null} */
  let listener = null;
  // What to do when the page wakes: look for silence, or cut a wait short.
  let onWaking = () => {};
  let hangUp = () => {};

  /** @type {Transport} */
  const transport = {
    scene: () => scene,
    listen(given) {
      listener = given;
    },
    send(message, data) {
      if (socket?.readyState !== WebSocket.OPEN) return listener?.lost(why);
      const text = JSON.stringify(message);
      socket.send(data ? new Blob([text, "\n", data]) : text);
    },
    close() {
      listener = null;
      hangUp();
    },
  };

  /** @param {(transport: Transport) => void} resolve */
  const connect = (resolve) => {
    const line = new WebSocket(url.href.replace(/^http/, "ws"));
    line.binaryType = "arraybuffer";
    let silence = stopwatch();
    onWaking = () => silence() > SILENCE_MS && lose(0, "");
    const watch = setInterval(onWaking, 1000);
    hangUp = () => {
      clearInterval(watch);
      line.onmessage = line.onclose = socket = null;
      onWaking = () => {};
      line.close();
    };

    /** @type {(code: number, reason: string) => void} */
    const lose = (code, reason) => {
      hangUp();
      const forGood = [TOO_MUCH, TOO_BIG, INTERNAL_ERROR].includes(code);
      // Our server gives the name of some words as its reason, and a proxy may give anything.
      why = code === TOO_BIG ? early("too_large") : early(reason) || (forGood ? undefined : early("trying"));
      if (listener) listener.lost(why);
      else failed(why);
      if (forGood) return;
      // Add jitter, or every page would reconnect at once to a server that has just started.
      const timer = setTimeout(() => connect(resolve), wait * (0.5 + Math.random() / 2));
      wait = Math.min(2 * wait, LONGEST_WAIT_MS);
      hangUp = () => clearTimeout(timer);
      onWaking = () => {
        hangUp();
        connect(resolve);
      };
    };

    line.onclose = ({ code, reason }) => lose(code, reason);
    line.onmessage = ({ data }) => {
      silence = stopwatch();
      if (data instanceof ArrayBuffer) {
        const command = commandIn(new Uint8Array(data));
        return listener?.command(command.message, command.data);
      }
      if (!data) return;
      const isFirst = socket !== line;
      socket = line;
      // After a reconnect the session is new and knows nothing of this page, so skip its scene and open again.
      if (isFirst && listener) return listener.command({ reopen: true });
      if (!isFirst) wait = FIRST_WAIT_MS;
      scene = data;
      listener?.scene();
      resolve(transport);
    };
  };

  addEventListener("online", () => onWaking());
  document.addEventListener("visibilitychange", () => onWaking());
  return new Promise(connect);
}
