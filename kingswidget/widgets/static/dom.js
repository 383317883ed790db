// Describes elements, and patches the page to match. Elements are kept where they can be, so focus survives.

/** An element's description. Children that are strings become text, never markup. */
export function h(tag, attributes, ...children) {
  return { tag, attributes, children: children.flat(3).filter((child) => child || child === 0) };
}

/** Class names from words: classes("note", "hint big") is "kw-note kw-hint kw-big". */
export function classes(...names) {
  const words = names.filter(Boolean).flatMap((name) => name.split(" "));
  return words.map((word) => `kw-${word}`).join(" ");
}

const drawn = new WeakMap();

function identity(node) {
  if (typeof node !== "object") return "text";
  const { "data-key": key, "data-card": card, class: names } = node.attributes;
  return `${node.tag} ${key ?? card ?? names?.split(" ")[0]}`;
}

function update(element, node) {
  const before = drawn.get(element)?.attributes ?? {};
  for (const name of new Set([...Object.keys(before), ...Object.keys(node.attributes)])) {
    const value = node.attributes[name];
    if (value === before[name]) continue;
    if (value === undefined || value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  // What is being typed is ahead of the scene, and must not be put back.
  if ("value" in node.attributes && element !== document.activeElement) element.value = node.attributes.value;
  patch(element, node.children);
}

/** Make the children of `parent` match `nodes`. */
export function patch(parent, nodes) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    const id = identity(drawn.get(child));
    spare.set(id, [...(spare.get(id) ?? []), child]);
  }
  const children = nodes.map((node) => {
    const isText = typeof node !== "object";
    const child =
      spare.get(identity(node))?.shift() ?? (isText ? document.createTextNode("") : document.createElement(node.tag));
    if (!isText) update(child, node);
    else if (child.data !== String(node)) child.data = node;
    drawn.set(child, node);
    return child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  children.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
  });
}

/** The element that reports `key`. */
export function byKey(root, key) {
  return root.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** The middle of an element, measured from the top left of `root`. */
export function centre(element, root) {
  const box = element.getBoundingClientRect();
  const origin = root.getBoundingClientRect();
  return { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y };
}
