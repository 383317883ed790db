// Describes elements, and patches the page to match. Elements are kept where they can be, so focus survives.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: Part[], identity?: string}} Description */
/** @typedef {Description | string | number} Part An element, or text. */
/** @typedef {Part | false | null | undefined} MaybePart */
/** @typedef {MaybePart | (MaybePart | MaybePart[])[]} Content */

/**
 * An element's description. Children that are strings become text, never markup.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Content[]} children
 * @returns {Description}
 */
export function h(tag, attributes, ...children) {
  return { tag, attributes, children: children.flat(2).filter(isPart) };
}

/**
 * @param {MaybePart} child
 * @returns {child is Part}
 */
const isPart = (child) => Boolean(child) || child === 0;

/**
 * Class names from words: classes("note", "hint big") is "kw-note kw-hint kw-big".
 * @param {(string | false | null | undefined)[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ").replace(/\S+/g, "kw-$&");
}

/**
 * The document that an element is in, or its shadow root. marimo uses one, and the document cannot see into it.
 * @param {Element} element
 */
export function treeOf(element) {
  const tree = element.getRootNode();
  return tree instanceof ShadowRoot ? tree : document;
}

/** @param {Element} element */
export const focusedNear = (element) => treeOf(element).activeElement;

/** @type {WeakMap<Node, Description>} */
const drawn = new WeakMap();

/** @param {Part | undefined} part */
function identity(part) {
  if (typeof part !== "object") return "text";
  const { "data-key": key, "data-card": card, class: names } = part.attributes;
  part.identity ??= `${part.tag} ${key ?? card ?? String(names).split(" ", 1)[0]}`;
  return part.identity;
}

/**
 * @param {Element} element
 * @param {Description} description
 */
function update(element, description) {
  const { attributes, children } = description;
  const before = drawn.get(element)?.attributes ?? {};
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    const value = attributes[name];
    if (value === before[name]) continue;
    if (value === undefined || value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  // Leave a focused field's value alone, because what is being typed is newer than the scene.
  if ("value" in attributes && !(element === focusedNear(element) && document.hasFocus()))
    /** @type {HTMLInputElement | HTMLTextAreaElement} */ (element).value = String(attributes.value);
  patch(element, children);
  drawn.set(element, description);
}

/**
 * @param {ChildNode} child It has the same identity as `part`.
 * @param {Part} part
 */
function redraw(child, part) {
  if (typeof part === "object") update(/** @type {Element} */ (child), part);
  else if (child.nodeValue !== String(part)) child.nodeValue = String(part);
}

/**
 * Make the children of `parent` match `parts`.
 * @param {Element} parent
 * @param {Part[]} parts
 */
export function patch(parent, parts) {
  // Fast path: most children have not moved, so update them in place for as long as they match.
  let [next, kept] = [parent.firstChild, 0];
  for (; next && kept < parts.length && identity(drawn.get(next)) === identity(parts[kept]); next = next.nextSibling)
    redraw(next, parts[kept++]);
  if (!next && kept === parts.length) return;

  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (; next; next = next.nextSibling) {
    const id = identity(drawn.get(next));
    spare.set(id, [...(spare.get(id) ?? []), next]);
  }
  const children = parts.slice(kept).map((part) => {
    const child =
      spare.get(identity(part))?.shift() ??
      (typeof part === "object" ? document.createElement(part.tag) : document.createTextNode(""));
    redraw(child, part);
    return child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  children.forEach((child, index) => {
    const there = parent.childNodes[kept + index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

// These wrappers cast to HTMLElement, because we draw nothing else and the DOM's own types cannot know that.

/** @type {(root: Element, selector: string) => HTMLElement | null} */
export const one = (root, selector) => root.querySelector(selector);

/** @type {(root: Element, selector: string) => HTMLElement[]} */
export const all = (root, selector) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * The element that reports `key`.
 * @param {Element} root
 * @param {string} key
 */
export function byKey(root, key) {
  return one(root, `[data-key="${CSS.escape(key)}"]`);
}

/**
 * The middle of an element, measured from the top left of `root`.
 * @param {Element} element
 * @param {Element} root
 * @returns {Point}
 */
export function centre(element, root) {
  const box = element.getBoundingClientRect();
  const origin = root.getBoundingClientRect();
  return { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y };
}
