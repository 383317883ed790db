// Preloads the card pictures. A browser decodes each when it is first shown, which would slow that tap.

const FIRST_DEAL_MS = 1000;
const FACE_MS = 20;

/**
 * Have the pictures read between taps, one card at a time. Once is enough for a page.
 * @param {string[]} cards
 */
export function readFaces(cards) {
  setTimeout(() => {
    const unread = [...cards];
    const unseen = Object.assign(document.createElement("span"), { className: "kw-card kw-unseen" });
    document.body.append(unseen);
    const reading = setInterval(() => {
      const card = unread.pop();
      if (card) return unseen.setAttribute("data-card", card);
      clearInterval(reading);
      unseen.remove();
    }, FACE_MS);
  }, FIRST_DEAL_MS);
}
