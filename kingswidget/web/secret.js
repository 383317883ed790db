// The secret that identifies this browser in rooms. It is outside our stored items, so no backup or kernel gets it.

/** @import { Transport } from "./messages.d.ts" */

const KEY = "kingswidget secret";

function secret() {
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"));
  try {
    if (!localStorage.getItem(KEY)) localStorage.setItem(KEY, fresh.join(""));
    return localStorage.getItem(KEY) ?? "";
  } catch {
    // With storage off, the secret lasts only as long as the page.
    return fresh.join("");
  }
}

/**
 * The same transport, which gives the secret whenever the page opens.
 * @param {Transport} transport
 * @returns {Transport}
 */
export function withSecret(transport) {
  const own = secret();
  return {
    ...transport,
    send: (message, data) =>
      transport.send("opened" in message ? Object.assign(message, { secret: own }) : message, data),
  };
}
