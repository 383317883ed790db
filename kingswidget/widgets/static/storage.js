// The browser's storage. Python decides what is kept; nothing kept is ever drawn from here.

const PREFIX = "kingswidget/";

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

/** Keep `text`, or with null erase it. Returns whether that worked. */
export function write(key, text, from) {
  try {
    if (text === null) areaOf(key).removeItem(PREFIX + key);
    else areaOf(key).setItem(PREFIX + key, text);
    // The browser tells other tabs, but not the other widgets of this one.
    if (!key.startsWith("tab/")) dispatchEvent(new CustomEvent(PREFIX, { detail: { stored: { [key]: text }, from } }));
    return true;
  } catch {
    return false;
  }
}

/** Report what other tabs and widgets change, until `signal` aborts. */
export function watchStorage(report, id, signal) {
  const changed = ({ key, newValue }) =>
    key?.startsWith(PREFIX) && report({ stored: { [key.slice(PREFIX.length)]: newValue } });
  addEventListener("storage", changed, { signal });
  addEventListener(PREFIX, ({ detail }) => detail.from !== id && report(detail), { signal });
}
