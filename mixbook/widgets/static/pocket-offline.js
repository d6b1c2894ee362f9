// The service worker. The export puts BOOK above this: its version, languages and files' hashes.
//
// A file is checked against its hash and kept under it. So a version finds only its own files, and
// a download that was cut off goes on where it stopped. A new version never skips its wait: it
// takes over when it is whole and no tab shows the old one.

const ROOT = new URL("./", location.href);
const CACHE = `mixbook ${ROOT.pathname}`;
const AT_ONCE = 4;

const PATHS = new Map(Object.keys(BOOK.files).map((path) => [decodeURIComponent(path), path]));
const keyOf = (path) => `${ROOT}${path}?${encodeURIComponent(BOOK.files[path])}`;
const languageOf = (path) =>
  BOOK.languages.find((code) => decodeURIComponent(path).startsWith(`${code}/`));
const pathOf = (address) => address.split(/[?#]/)[0].slice(ROOT.href.length);

async function download(path) {
  const get = (cache) => fetch(ROOT + path, { cache, integrity: `sha256-${BOOK.files[path]}` });
  // Only an address below pocket/ keeps its content, so that the browser's own copy will do.
  const response = await (path.startsWith("pocket/")
    ? get("force-cache").catch(() => get("reload"))
    : get("no-cache"));
  // A response that was redirected could not answer a navigation.
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(response.body, { headers });
}

async function keptLanguages() {
  const keys = await (await caches.open(CACHE)).keys();
  return keys.map(({ url }) => languageOf(pathOf(url))).filter(Boolean);
}

async function keep(languages) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...PATHS.values()].filter(
    (path) => [undefined, ...languages].includes(languageOf(path)) && !kept.has(keyOf(path)),
  );
  const work = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      await cache.put(keyOf(path), await download(path));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const ours = new Set([...PATHS.values()].map(keyOf));
  for (const { url } of await cache.keys()) {
    if (!ours.has(url) && !registration.installing) await cache.delete(url);
  }
}

async function answer(request, path) {
  const cached = (wanted) => caches.match(keyOf(wanted), { cacheName: CACHE });
  const found = await cached(path);
  if (found) return found;
  try {
    return await fetch(request);
  } catch (fault) {
    // Offline, a language that was never saved gives way to one that was.
    const [language] = await keptLanguages();
    const twin = language && languageOf(path) && `${language}/${path.split("/")[1]}`;
    if (twin && request.mode === "navigate" && (await cached(PATHS.get(twin)))) {
      return Response.redirect(ROOT + twin);
    }
    throw fault;
  }
}

addEventListener("install", (event) => {
  // The first version has nothing to replace, so it need not be whole before it helps.
  if (registration.active) event.waitUntil(keptLanguages().then(keep));
});

addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => clients.claim()));
});

addEventListener("message", (event) => {
  const { language, version } = event.data;
  const kept = version === BOOK.version ? keep([language]) : Promise.reject();
  const report = (whole) => () => event.ports[0].postMessage(whole);
  event.waitUntil(kept.then(report(true), report(false)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  // A page's first styles are not kept, since the whole stylesheet holds them.
  const asked = decodeURIComponent(pathOf(request.url)).replace(/first-[^/]+\.css$/, "book.css");
  const path = ["", ".html", "index.html"].map((end) => PATHS.get(asked + end)).find(Boolean);
  if (path) event.respondWith(answer(request, path));
});
