// Runs in the page. A table must fit the window, and nothing may scroll sideways.
export default (table) => {
  const found = [];
  if (table.scrollWidth > innerWidth) found.push(`${innerWidth}: scrolls sideways`);
  if (table.offsetHeight > innerHeight && table.querySelector(".kw-table"))
    found.push(`${innerWidth}: ${table.offsetHeight} high`);
  for (const button of table.querySelectorAll("button.kw-spot, .kw-button")) {
    if (button.closest("[inert]")) continue;
    button.scrollIntoView({ block: "center" });
    const box = button.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (box.width < 43.9 || box.height < 43.9) found.push(`${innerWidth}: ${button.dataset.key} is small`);
    if (!button.contains(top)) found.push(`${innerWidth}: ${button.dataset.key} is covered`);
  }
  return found;
};
