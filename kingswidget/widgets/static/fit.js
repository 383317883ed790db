// The table is drawn as roomily as its height allows. The style sheets say what each step of crowding gives up.

const MOST_CROWDING = 5;

export function fit(root) {
  const table = root.querySelector(".kw-table");
  if (!table) return;
  const height = Number.parseFloat(getComputedStyle(table).minHeight);
  for (let crowding = 0; crowding <= MOST_CROWDING; crowding++) {
    // Every step so far, so that a style can start at one step and hold for the later ones.
    root.dataset.crowding = Array.from({ length: crowding + 1 }, (_, step) => step).join(" ");
    if (table.offsetHeight <= height + 1) return;
  }
}
