// Keeps one whole build for use offline. BUILD lists its files with their SHA-256 digests.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const CACHE_PREFIX = `paizhuo ${scope} `;
const CACHE = CACHE_PREFIX + BUILD.folder;

/** This site's caches, oldest first. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {Response | undefined} response @param {string} path */
async function isIntact(response, path) {
  if (!response?.ok) return false;
  // Some hosts add to every page that they serve.
  if (path === "index.html") return (await response.clone().text()).includes(BUILD.folder);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === BUILD.digests[path];
}

/** A file of this build: from an earlier build if it has not changed, or else downloaded. @param {string} path */
async function obtain(path) {
  const url = path === "index.html" ? scope : path;
  const earlier = (await cacheNames()).map((cacheName) => {
    const earlierPath = path.replace(BUILD.folder, cacheName.slice(CACHE_PREFIX.length));
    return () => caches.match(earlierPath, { cacheName });
  });
  for (const source of [...earlier, () => fetch(url), () => fetch(url, { cache: "reload" })]) {
    const response = await source();
    if (response && (await isIntact(response, path))) return withoutOrigin(response);
  }
  throw new Error(`${path} is missing or damaged`);
}

/**
 * A response remembers its address, and a script would look for its neighbours there, in the earlier build.
 * @param {Response} response
 */
async function withoutOrigin(response) {
  const body = await response.blob();
  return new Response(body, { headers: { "content-type": body.type, "content-length": String(body.size) } });
}

/** This build's files that are not in its cache. */
async function missing() {
  const paths = Object.keys(BUILD.digests);
  const found = await Promise.all(paths.map((path) => caches.match(path, { cacheName: CACHE })));
  return paths.filter((_, index) => !found[index]);
}

/** Fails unless every missing file arrives whole, and then the version in use stays. */
async function fill() {
  const paths = await missing();
  const isSound = (/** @type {string} */ path) => Number(path.includes("/sound/"));
  /** @type {[string, Response][]} */
  const files = [];
  // One at a time, to leave most of a slow link to the page.
  for (const path of paths.sort((a, b) => isSound(a) - isSound(b))) files.push([path, await obtain(path)]);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
}

/** @type {Promise<void> | undefined} */
let refilling;

/**
 * Tells a page whether every file is kept. Any site of the origin may clear the cache, which is then filled again.
 * @param {ExtendableMessageEvent} question
 */
async function check({ source }) {
  if ((await missing()).length > 0) {
    source?.postMessage(false);
    refilling ??= fill().finally(() => {
      refilling = undefined;
    });
    await refilling.catch(() => {});
  }
  source?.postMessage((await missing()).length === 0);
}

async function activate() {
  await worker.clients.claim();
  // Another tab may be in the middle of a game on an earlier build, and still need its files.
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = await cacheNames();
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const [address = ""] = request.url.split(/[?#]/);
  const url = address === scope ? "index.html" : address;
  return (await caches.match(url, { cacheName: CACHE })) ?? (await caches.match(url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page's other message says that the user has accepted this version.
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "check" ? check(event) : worker.skipWaiting()),
);
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
