// Describes elements, and patches the page to match. Elements are kept where they can be, so focus survives.

/** An element's description. Children that are strings become text, never markup. */
export function h(tag, attributes, ...children) {
  return { tag, attributes, children: children.flat(3).filter((child) => child || child === 0) };
}

/** Class names from words: classes("note", "hint big") is "kw-note kw-hint kw-big". */
export function classes(...names) {
  return names.filter(Boolean).join(" ").replace(/\S+/g, "kw-$&");
}

const drawn = new WeakMap();

function identity(node) {
  if (typeof node !== "object") return "text";
  const { "data-key": key, "data-card": card, class: names } = node.attributes;
  node.identity ??= `${node.tag} ${key ?? card ?? names?.split(" ", 1)[0]}`;
  return node.identity;
}

function update(element, node) {
  const before = drawn.get(element)?.attributes ?? {};
  for (const name in before) if (!(name in node.attributes)) element.removeAttribute(name);
  for (const name in node.attributes) {
    const value = node.attributes[name];
    if (value === before[name]) continue;
    if (value === undefined || value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  // What is being typed is ahead of the scene, and must not be put back.
  if ("value" in node.attributes && element !== document.activeElement) element.value = node.attributes.value;
  patch(element, node.children);
}

function redraw(child, node) {
  if (typeof node === "object") update(child, node);
  else if (child.data !== String(node)) child.data = node;
  drawn.set(child, node);
}

/** Make the children of `parent` match `nodes`. */
export function patch(parent, nodes) {
  // Most of a scene is where it was.
  let [next, kept] = [parent.firstChild, 0];
  for (; next && kept < nodes.length && identity(drawn.get(next)) === identity(nodes[kept]); next = next.nextSibling)
    redraw(next, nodes[kept++]);
  if (!next && kept === nodes.length) return;

  const spare = new Map();
  for (; next; next = next.nextSibling) {
    const id = identity(drawn.get(next));
    spare.set(id, [...(spare.get(id) ?? []), next]);
  }
  const children = nodes.slice(kept).map((node) => {
    const child =
      spare.get(identity(node))?.shift() ??
      (typeof node === "object" ? document.createElement(node.tag) : document.createTextNode(""));
    redraw(child, node);
    return child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  children.forEach((child, index) => {
    const there = parent.childNodes[kept + index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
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
