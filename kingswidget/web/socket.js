// The transport of the server host. server/frames.py says what is in a frame.

/** @import { Listener, Transport } from "./messages.d.ts" */

const NEWLINE = 10;

/**
 * Resolves once the first scene has come, and rejects if it never will.
 * @param {URL} url
 * @returns {Promise<Transport>}
 */
export function openSocket(url) {
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  let scene = "";
  /** @type {Listener | null} */
  let listener = null;

  /** @type {Transport} */
  const transport = {
    scene: () => scene,
    listen(given) {
      listener = given;
    },
    send(message, data) {
      if (socket.readyState !== WebSocket.OPEN) return listener?.lost();
      const text = JSON.stringify(message);
      socket.send(data ? new Blob([text, "\n", data]) : text);
    },
    close() {
      listener = null;
      socket.close();
    },
  };

  /** @param {Uint8Array<ArrayBuffer>} frame */
  const command = (frame) => {
    const end = frame.includes(NEWLINE) ? frame.indexOf(NEWLINE) : frame.length;
    const message = JSON.parse(new TextDecoder().decode(frame.subarray(0, end)));
    listener?.command(message, end < frame.length ? frame.subarray(end + 1) : undefined);
  };

  return new Promise((resolve, reject) => {
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) return command(new Uint8Array(data));
      scene = data;
      listener?.scene();
      resolve(transport);
    };
    socket.onclose = () => {
      listener?.lost();
      reject(new Error("The socket closed before its first scene."));
    };
  });
}
