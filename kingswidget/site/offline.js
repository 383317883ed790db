// The service worker. It keeps one whole build, for when the network or the host is gone.
// The build puts BUILD and FILES before this. Every file but a page has its digest in its address, and never changes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, as all of one owner's do on GitHub Pages.
const OURS = `kingswidget ${worker.registration.scope} `;
const KEPT = OURS + BUILD;
const PATIENCE_MS = 3000;
// This marker is in the last tag of site/page.html, so a page without it was cut short.
const END_OF_PAGE = "kw-last-tag";

// Whether a page of another build has failed, and is reloading to get ours.
let fallingBack = false;

/** @param {string} path */
const isPage = (path) => path.endsWith(".html");

/**
 * Is this a truncated page of ours? Other pages pass, so that the owner can put something else at this address.
 * @param {string} text
 */
const isCutShort = (text) => !text || (text.includes("data-build") && !text.includes(END_OF_PAGE));

/**
 * Our cached copy of a file. A cache that cannot be read counts as a miss, so the caller asks the host.
 * @param {string} path
 */
const kept = (path) => caches.match(path, { cacheName: KEPT }).catch(() => undefined);

/** The files that are not in our cache. The browser, or another site of this origin, may have cleared it. */
async function missing() {
  const paths = Object.keys(FILES);
  const found = await Promise.all(paths.map(kept));
  return paths.filter((_, index) => !found[index]);
}

/**
 * Get a file from an earlier build's cache if it is unchanged, or else from the host.
 * @param {string} path
 */
async function obtain(path) {
  const lasting = path.startsWith("files/");
  const response =
    (lasting && (await caches.match(path))) || (await fetch(path, { cache: lasting ? "default" : "no-cache" }));
  const body = await response.blob();
  // Check that the file is whole and of this build, since a newer one may be half uploaded to the host.
  const text = isPage(path) && (await body.text());
  const whole = text ? text.includes(BUILD) && !isCutShort(text) : body.size === FILES[path];
  if (!(response.ok && whole)) throw new Error(`${path} is not of this build.`);
  // Return a copy, since a browser will not open a page from a response that was redirected.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function keepAll() {
  const paths = await missing();
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(KEPT);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== KEPT);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * Has the host sent a whole page, or a redirect?
 * @param {Response} response
 */
const hasCome = async (response) =>
  response.type === "opaqueredirect" || (response.ok && !isCutShort(await response.clone().text()));

/**
 * The host's page if all of it comes soon, since that names the newest build. Otherwise our cached one.
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  if (fallingBack) {
    fallingBack = false;
    return (await kept(path)) ?? fetch(request);
  }
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const came = await Promise.race([asked.then(hasCome).catch(() => false), late]);
  return came ? asked : ((await kept(path)) ?? asked);
}

/**
 * Have a page whose files failed to load reload from our cache, unless it is of our build and would fail again.
 * @param {string} build The page's.
 * @param {ExtendableMessageEvent["source"]} client
 */
async function fallBack(build, client) {
  if (build === BUILD || (await missing()).length) return;
  fallingBack = true;
  client?.postMessage("reload");
}

// It is safe to take over at once, because an open table has already loaded its own build's files.
worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => worker.skipWaiting())));
worker.addEventListener("message", (event) => {
  const { failed, opened } = event.data;
  if (failed) event.waitUntil(fallBack(failed, event.source));
  // Refill the cache. That fails if the host is gone or has a newer build, and the next visit tries again.
  if (opened) event.waitUntil(keepAll().catch(() => {}));
});
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const path = (origin + pathname).replace(worker.registration.scope, "") || "index.html";
  if (request.method !== "GET" || !Object.hasOwn(FILES, path)) return;
  event.respondWith(isPage(path) ? page(request, path) : kept(path).then((found) => found ?? fetch(request)));
});
