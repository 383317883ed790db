// All that anywidget itself loads. It gives a widget two seconds to start, so the real work waits until a view is drawn.
// An anywidget is one module with no address and cannot import its neighbours, so they are linked here as blobs.

const FIRST_DEAL_MS = 1000;
const FACE_MS = 20;

/** A browser reads a card's picture when it is first shown. Have that done between taps, one card at a time. */
function readFaces(cards) {
  const unseen = Object.assign(document.createElement("span"), { className: "kw-card kw-unseen" });
  document.body.append(unseen);
  const reading = setInterval(() => {
    if (cards.length) return unseen.setAttribute("data-card", cards.pop());
    clearInterval(reading);
    unseen.remove();
  }, FACE_MS);
}

async function load({ modules, style, cards }) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  setTimeout(() => readFaces([...cards]), FIRST_DEAL_MS);
  const urls = new Map();
  const link = (name) => {
    if (!urls.has(name)) {
      const code = modules[name].replace(/from "\.\/([\w-]+\.js)"/g, (_, other) => `from "${link(other)}"`);
      urls.set(name, URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    }
    return urls.get(name);
  };
  try {
    return await import(link("main.js"));
  } finally {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}

export default {
  async render(view) {
    const assets = view.model.get("_assets");
    // Once for a page, however many widgets it has.
    const loaded = Symbol.for(`kingswidget ${assets.digest}`);
    globalThis[loaded] ??= load(assets);
    return (await globalThis[loaded]).render(view);
  },
};
