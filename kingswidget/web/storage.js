// The browser's storage. Python decides what is kept; nothing kept is ever drawn from here.

const PREFIX = "kingswidget/";
const ADLER = 65521;
const others = new BroadcastChannel(PREFIX);

const areaOf = (key) => (key.startsWith("tab/") ? sessionStorage : localStorage);

/** Everything of ours, or null if storage is switched off. */
export function readAll() {
  try {
    const entries = [localStorage, sessionStorage].flatMap((area) => Object.entries(area));
    const ours = entries.filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return null;
  }
}

/** The message that tells Python of one item. */
export function readOne(key) {
  const all = readAll();
  return { stored: all && { [key]: all[key] ?? null } };
}

/** Adler-32, as in Python's zlib. */
function checksum(text) {
  let [low, high] = [1, 0];
  for (let index = 0; index < text.length; index++) {
    low = (low + text.charCodeAt(index)) % ADLER;
    high = (high + low) % ADLER;
  }
  return high * 65536 + low;
}

/** Make one of Python's writes. If it cannot be made, returns the message that says so. */
export function write(change, from) {
  const { key, edits, was, now } = change;
  try {
    const area = areaOf(key);
    const old = area.getItem(PREFIX + key);
    const sum = edits && old !== null ? checksum(old) : null;
    // Every view of a widget hears the write, and the first has made it.
    if (sum === now) return null;
    if (edits && sum !== was) return { refused: { [key]: old } };
    const text = edits?.reduce((all, [start, end, insert]) => all.slice(0, start) + insert + all.slice(end), old);
    if (change.text === null) area.removeItem(PREFIX + key);
    else area.setItem(PREFIX + key, text ?? change.text);
  } catch {
    return { stored: null };
  }
  // The storage event would carry the whole item, and would not reach the other widgets of this page.
  if (!key.startsWith("tab/")) others.postMessage({ change, from });
  return null;
}

/** Report what other tabs and widgets write, until `signal` aborts. */
export function watchStorage(report, ownId, signal) {
  const channel = new BroadcastChannel(PREFIX);
  channel.onmessage = ({ data }) => data.from !== ownId() && report({ changed: data.change });
  signal.addEventListener("abort", () => channel.close());
}
