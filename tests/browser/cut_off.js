// Runs in the page. Lists the words that are cut off, run out of their box, lie over others, or break in the middle.
export default (root) => {
  const SLACK = 1.5;
  const found = new Set();
  const boxOf = (element) => element.getBoundingClientRect();
  const rectsOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };
  // A font's box is higher than its letters, and close lines share the difference.
  const inked = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 4,
    bottom: bottom - height / 4,
  });

  const lines = [];
  const place = (element, text, rects) => {
    const fault = (what) => found.add(`${innerWidth}: “${text.trim().slice(0, 40)}” ${what}`);
    let shown = rects.map(inked);
    let [across, down, floats, layer] = [true, true, false, null];
    for (let frame = element; frame !== root.parentElement; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      // It is only for screen readers, or it is a name that may be of any length.
      if (style.clipPath === "inset(50%)" || style.textOverflow === "ellipsis") return null;
      if (style.display === "contents" || style.display === "inline") continue;
      const box = boxOf(frame);
      across &&= style.overflowX !== "auto" || frame.matches(".kw-scroll, .kw-story");
      down &&= style.overflowY !== "auto";
      const clips = style.overflowX !== "visible";
      const painted = style.backgroundColor !== "rgba(0, 0, 0, 0)" || frame.matches("button, td, th, .kw-goal");
      const spills = ({ left, right, top, bottom }) =>
        (across && (left < box.left - SLACK || right > box.right + SLACK)) ||
        (down && (top < box.top - SLACK || bottom > box.bottom + SLACK));
      if ((clips || (painted && !floats)) && shown.some(spills))
        fault(`${clips ? "is cut off by" : "runs out of"} ${frame.className || frame.tagName}`);
      if (clips) shown = shown.filter((it) => it.bottom < box.bottom && it.top > box.top && it.left < box.right);
      // A page scrolls under what is pinned.
      if (style.position === "sticky") layer ??= frame;
      // A badge is meant to stick out of its card.
      floats ||= frame.matches(".kw-badge");
    }
    for (const line of shown) lines.push({ ...line, layer, text, fault });
    return fault;
  };

  const isShown = (element) => !element.closest("[inert], .kw-sky, textarea") && element.checkVisibility();
  for (const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const node = texts.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const rects = rectsOf(node);
    const fault = place(node.parentElement, node.data, rects);
    if (fault && rects.length > 1 && getComputedStyle(node.parentElement).hyphens !== "auto")
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu))
        if (rectsOf(node, index, index + word.length).length > 1) fault(`breaks within “${word}”`);
  }
  // The style sheet draws a tag's words, so they have no node to measure.
  for (const tag of [...root.querySelectorAll(".kw-tag")].filter(isShown)) {
    const fault = place(tag, tag.dataset.words, [boxOf(tag)]);
    if (tag.scrollWidth > tag.clientWidth + SLACK) fault("runs out of its tag");
  }

  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK;
  lines.forEach((a, index) => {
    for (const b of lines.slice(0, index))
      if (a.fault !== b.fault && a.layer === b.layer && shared(a, b, "top", "bottom") && shared(a, b, "left", "right"))
        a.fault(`lies over “${b.text.trim().slice(0, 40)}”`);
  });
  return [...found];
};
