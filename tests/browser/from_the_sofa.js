// Runs in the page. What somebody who can neither tap nor scroll is shown of the melds and the score.
export default (table) => {
  const inSight = (part) => {
    const box = part.getBoundingClientRect();
    return box.width > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
  };
  const shown = (selector) => [...table.querySelectorAll(selector)].filter(inSight);
  const type = (part) => Number.parseFloat(getComputedStyle(part).fontSize);
  // A card's rank is set in type of 0.38 of its width.
  const ranks = shown(".kw-meld .kw-card:first-child").map((card) => card.offsetWidth * 0.38);
  const parts = [document.documentElement, ...table.querySelectorAll(".kw-scroll, .kw-across")];
  return {
    melds: shown(".kw-meld").length,
    rank: Math.min(999, ...ranks),
    count: Math.min(999, ...shown(".kw-meld .kw-badge").map(type)),
    totals: shown(".kw-grid tr:last-child td").map((cell) => cell.textContent),
    score: Math.min(999, ...shown(".kw-sheet :is(td, th, .kw-text)").map(type)),
    scrolls: parts.some((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth),
  };
};
