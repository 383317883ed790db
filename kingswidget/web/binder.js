// A Binder ends when it is left alone. Its address then leads nowhere, and the next one may have other storage.

import { onOwnPage } from "./address.js";

const PATIENCE_MS = 3000;

let launch = "";

/** @param {string} link The link that launched this Binder, which will also launch a new one. */
export function noteLaunch(link) {
  launch = link;
}

export const onBinder = () => Boolean(launch);

/** The server's path, such as /user/ada-cards-1a2b/. Voila and JupyterLab both put it in the page. */
export const base = () =>
  JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").baseUrl ?? "/";

/**
 * Would a reload find the server? If only the kernel has died, it would.
 * @returns {Promise<boolean>}
 */
export function serverIsUp() {
  // For a server that has ended, the hub answers in its place, with a redirect or an error.
  const asked = fetch(`${base()}api`, { cache: "no-store", redirect: "manual" }).then(
    (answer) => answer.ok,
    () => false,
  );
  return Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false))]);
}

/**
 * The link to this notebook in a new Binder. Our own page opens at the same game's menu, where a backup is opened.
 * @param {string | null} address The scene's. The browser's own may hold this Binder's token.
 */
export function relaunchLink(address) {
  const query = new URLSearchParams(onOwnPage() ? address?.split("#")[0] : "");
  query.delete("mode");
  const page = `${location.pathname.slice(base().length)}?${query}`.replace(/\?$/, "");
  return `${launch}?urlpath=${encodeURIComponent(page)}`;
}
