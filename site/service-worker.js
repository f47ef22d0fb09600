/**
 * Keeps one whole release of the site on the device, and serves the page from it alone.
 *
 * A new release is stored beside the old one, and only if every file matches its hash. It takes
 * over once no page of the old one is open, so this script never calls `skipWaiting`. Saves are
 * kept by the page, and nothing here touches them.
 */

/** @type {{version: string, files: Record<string, string>}} Each file with its hash. */
const RELEASE = JSON.parse("__RELEASE__");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin and so its caches.
const CACHE_PREFIX = `freecell ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

/**
 * A file of this release. It is stored under its hash, so an update fetches only what changed.
 * @param {string} path
 */
async function load(path) {
  const stored = await caches.match(keyOf(path));
  return stored ?? fetch(scope + path, { integrity: RELEASE.files[path], cache: "no-cache" });
}

/** @param {string} path */
function keyOf(path) {
  return `${scope}${path.split("/").at(-1)}?${RELEASE.files[path]}`;
}

async function storeRelease() {
  const cache = await caches.open(CACHE);
  const store = async (/** @type {string} */ path) => {
    const { body, headers } = await load(path);
    // A fresh response forgets where it came from, which may be a redirect or another release.
    await cache.put(keyOf(path), new Response(body, { headers }));
  };
  await Promise.all(Object.keys(RELEASE.files).map(store));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(others.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

// A first visit's page came from the network. It can be served from here if it is this release.
worker.addEventListener("message", (event) => {
  const claimed = event.data === RELEASE.version ? worker.clients.claim() : Promise.resolve();
  event.waitUntil(claimed.finally(() => event.source?.postMessage("done")));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const path = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(load(path));
  }
});
