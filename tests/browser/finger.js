// Runs in the page. It finds where a real tap should land, and waits for the table to answer it.
// Playwright's own clicks and waits do the same in many more round trips, and poll ever more slowly.
export default ({ patience }) => {
  const LEAN = 14;
  const table = () => {
    const root = document.querySelectorAll(".kw")[window.finger.widget];
    return root?.hasAttribute("data-answered") ? root : null;
  };
  const shown = () => {
    const parts = [...table().querySelectorAll(".kw-warnings, .kw-screen")].map((part) => part.innerHTML);
    return [table().dataset.at, ...parts].join().replaceAll(' data-awaited=""', "");
  };
  let [before, target, missed, lastX] = ["", null, false, 0];

  /** The first value of `look` that is true. It looks when the page changes, and at every frame. */
  const until = (look, what) =>
    look() ||
    new Promise((resolve, reject) => {
      const deadline = performance.now() + patience;
      const changes = new MutationObserver(() => check());
      let done = false;
      const check = () => {
        const found = look();
        done = Boolean(found) || performance.now() > deadline;
        if (!done) return;
        changes.disconnect();
        if (found) resolve(found);
        else reject(new Error(`Gave up waiting for ${what}. It says: ${table()?.textContent.slice(0, 500)}`));
      };
      const frame = () => {
        if (!done) check();
        if (!done) requestAnimationFrame(frame);
      };
      changes.observe(document, { subtree: true, childList: true, attributes: true });
      requestAnimationFrame(frame);
    });

  const uncovered = (element) => {
    const box = element.getBoundingClientRect();
    const middle = box.x + box.width / 2;
    // Two quick taps in one place would be a double tap, so the finger leans away from its last one.
    const point = { x: middle + (middle > lastX ? LEAN : -LEAN), y: box.y + box.height / 2 };
    return element.contains(document.elementFromPoint(point.x, point.y)) && point;
  };

  // If the button has moved since the aim was taken, nothing else is tapped in its place.
  for (const kind of ["pointerdown", "pointerup", "click"]) {
    const guard = (event) => {
      if (!target) return;
      missed ||= !target.contains(event.target);
      if (missed) event.stopImmediatePropagation();
      if (missed) event.preventDefault();
      if (kind === "click") target = null;
    };
    addEventListener(kind, guard, true);
  }

  window.finger = {
    /** Which of the page's widgets is meant. */
    widget: 0,
    /** Note what the table shows, once it is open. Returns the scene's number. */
    async look() {
      await until(table, "the table to open");
      [before, target, missed] = [shown(), null, false];
      return table().dataset.at;
    },
    async aim(key, selector = `[data-key="${key}"]`) {
      const find = () => table()?.querySelector(`${selector}:not([inert] *)`);
      const reach = (element) => {
        if (!uncovered(element)) element.scrollIntoView({ block: "center", inline: "center" });
        return uncovered(element);
      };
      const point = await until(() => find() && reach(find()), `${key} to be within reach`);
      const at = await this.look();
      [target, lastX] = [find(), point.x];
      return { ...point, at };
    },
    /** Wait until the tap has come. False if it missed. */
    async landed() {
      await until(() => missed || !target, "the tap to arrive");
      return !missed;
    },
    /** Wait until the table has changed. False if the tap missed. */
    async answered() {
      return (await this.landed()) && until(() => shown() !== before, "the table to change");
    },
    movedOn: (at) => until(() => table() && table().dataset.at !== at, "the table to move on"),
    still: () => until(() => document.getAnimations().length === 0, "the animations to end"),
  };
};
