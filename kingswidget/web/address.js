// The page's address follows the screen, so that reloading and the back button do what people expect.

/** Is this our own page, and not a notebook? Only there is the address ours to change. */
export const onOwnPage = () => document.documentElement.classList.contains("kw-own-page");

export const address = () => location.search + (onOwnPage() ? location.hash : "");

/**
 * The part of an address whose change adds a history entry. Back undoes no rules, seed or course, so those are left
 * out. Only the path's first two parts count, so a run of lessons is a single entry.
 * @param {string} text
 */
function stepOf(text) {
  const { searchParams, hash } = new URL(text, location.origin);
  return JSON.stringify([searchParams.get("game"), searchParams.get("mode"), hash.split("/").slice(0, 2)]);
}

/**
 * Returns the function to call with the scene's address, whenever Python has answered.
 * @param {(address: string) => void} went Told of the back and forward buttons.
 * @param {AbortSignal} signal
 * @returns {(wanted: string | null) => void}
 */
export function watchAddress(went, signal) {
  if (!onOwnPage()) return () => {};
  /** @type {string | undefined} */
  let last;
  // Only a screen that a tap led to adds a history entry. One that the address asked for replaces its entry.
  let tapped = false;
  const arrive = () => {
    tapped = false;
    if (address() === last) return;
    // Remember the new address, so that it counts as a change if Python answers with its previous one.
    last = address();
    went(last);
  };
  addEventListener("popstate", arrive, { signal });
  for (const use of ["click", "change"]) addEventListener(use, () => (tapped = true), { signal, capture: true });
  return (wanted) => {
    if (wanted === null) return;
    const changed = wanted !== last;
    last = wanted;
    if (!changed || wanted === address()) return;
    // When a form is finished, go back in the history. Otherwise Back would lead to the form again, blank.
    if (tapped && history.state?.from === wanted && address().startsWith(`${wanted}#`)) return history.back();
    const sideways = stepOf(wanted) === stepOf(address());
    if (tapped && !sideways) history.pushState({ from: address() }, "", location.pathname + wanted);
    else history.replaceState(history.state, "", location.pathname + wanted);
  };
}
