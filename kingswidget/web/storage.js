// The browser's storage. Python decides what is kept; nothing kept is ever drawn from here.
// Items are edited as text and never parsed, because JavaScript would round an 18-digit seed.

/** @import { Edit, Items, Message, Write } from "./messages.d.ts" */
import { openChannel } from "./channel.js";

const PREFIX = "kingswidget/";
const ADLER = 65521;
const others = openChannel(PREFIX);

/** @param {string} key */
const areaOf = (key) => (key.startsWith("tab/") ? sessionStorage : localStorage);

/**
 * Everything of ours, or null if storage is switched off.
 * @returns {Items | null}
 */
export function readAll() {
  try {
    const entries = [localStorage, sessionStorage].flatMap((area) => Object.entries(area));
    const ours = entries.filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return null;
  }
}

/**
 * The file that app/store/backup.py reads, for when there is no Python left to write it. Null if nothing is kept.
 * @returns {string | null}
 */
export function backup() {
  // As Python does, leave out the class board and notebooks' journals, which may hold other people's work.
  const kept = Object.entries(readAll() ?? {}).filter(([key]) => key !== "tab/board" && !key.startsWith("notebook/"));
  const items = Object.fromEntries(kept);
  return kept.length ? JSON.stringify({ kind: "backup", format: 1, items }) : null;
}

/**
 * The message that tells Python of one item.
 * @param {string} key
 * @returns {Message}
 */
export function readOne(key) {
  const all = readAll();
  return { stored: all && { [key]: all[key] ?? null } };
}

/**
 * Adler-32, as in Python's zlib.
 * @param {string} text
 */
function checksum(text) {
  let [low, high] = [1, 0];
  for (let index = 0; index < text.length; index++) {
    low = (low + text.charCodeAt(index)) % ADLER;
    high = (high + low) % ADLER;
  }
  return high * 65536 + low;
}

/** @type {(text: string, edits: Edit[]) => string} */
const edited = (text, edits) =>
  edits.reduce((all, [start, end, insert]) => all.slice(0, start) + insert + all.slice(end), text);

/**
 * Make one of Python's writes. If it cannot be made, returns the message that says so.
 * @param {Write} change
 * @param {string} from The id of the Session that asks for it.
 * @returns {Message | null}
 */
export function write(change, from) {
  const { key } = change;
  try {
    const area = areaOf(key);
    if ("edits" in change) {
      const old = area.getItem(PREFIX + key);
      const sum = old === null ? null : checksum(old);
      // Another tab on the same kernel has heard the write too, and made it.
      if (sum === change.now) return null;
      if (old === null || sum !== change.was) return { refused: { [key]: old } };
      area.setItem(PREFIX + key, edited(old, change.edits));
    } else if (change.text === null) {
      area.removeItem(PREFIX + key);
    } else {
      area.setItem(PREFIX + key, change.text);
    }
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? { full: key } : { stored: null };
  }
  // Use a channel: the storage event would carry the whole item, and would miss this page's other widgets.
  if (!key.startsWith("tab/")) others.postMessage({ change, from });
  return null;
}

/**
 * Report what other tabs and widgets write, until `signal` aborts.
 * @param {(message: Message) => void} report
 * @param {() => string} sessionId
 * @param {AbortSignal} signal
 */
export function watchStorage(report, sessionId, signal) {
  const channel = openChannel(PREFIX);
  channel.onmessage = ({ data }) => data.from !== sessionId() && report({ changed: data.change });
  signal.addEventListener("abort", () => channel.close());
}
