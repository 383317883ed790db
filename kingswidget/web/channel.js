// A line to our other tabs, and to the other widgets of this page.

/**
 * Firefox refuses one while cookies are blocked. It then keeps nothing for tabs to share, so a dead line will do.
 * @param {string} name
 * @returns {Pick<BroadcastChannel, "postMessage" | "close"> & {onmessage: ((event: MessageEvent) => void) | null}}
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return { postMessage() {}, close() {}, onmessage: null };
  }
}
