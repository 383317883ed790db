// A message channel to our other tabs, and to the other widgets of this page.

/**
 * Firefox refuses a channel while cookies are blocked. It then stores nothing for tabs to share, so a stub will do.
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
