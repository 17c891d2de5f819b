/**
 * Serves the site from a saved copy.
 *
 * Each version has a cache of its own. A new worker takes over as soon as its cache is whole, and
 * not before. That changes only what the next page load gets: every open tab holds a lock that
 * keeps its version's cache, goes on being served from it, and reloads when it sees fit. Workbox
 * cannot do this, as its new worker deletes the files that open tabs still need.
 */

import { nameOf, type Report, SHARE_PATH, TAKE_SHARED, VERSION_HEADER } from "./names";

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build: the version, and the SHA-256 of every file but the page. */
declare const SITE: { version: string; files: Record<string, string> };

const PAGE = "index.html";
const root = self.registration.scope;
const own = nameOf(root, SITE.version);

const SHARED_FOR_MS = 60_000;
let shared: string | Blob | null = null;
let dropShared = (): void => {};

self.addEventListener("install", (event) => {
  event.waitUntil(save().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(prune));
});

self.addEventListener("message", (event) => {
  if (event.data === TAKE_SHARED) {
    event.ports[0]?.postMessage(shared);
    dropShared();
    return;
  }
  // Saving again mends a copy that the browser, or another site on this origin, has cleared.
  const report = (whole: boolean) =>
    event.source?.postMessage({ version: SITE.version, whole } satisfies Report);
  event.waitUntil(
    save().then(
      () => report(true),
      () => report(false),
    ),
  );
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const { method } = event.request;
  if (method === "POST" && url === root + SHARE_PATH) event.respondWith(receive(event));
  if (method !== "GET" || !url.startsWith(root)) return;
  event.respondWith(serve(url === root ? root + PAGE : url, event.request));
});

/** Hold what was shared to the app, in memory alone, and open the page that will collect it. */
async function receive(event: FetchEvent): Promise<Response> {
  const form = await event.request.formData().catch(() => new FormData());
  const parts = ["file", "url", "text"].flatMap((name) => form.getAll(name));
  dropShared();
  shared = parts.find((part) => (typeof part === "string" ? part : part.size)) ?? "";
  // The wait keeps this worker, and so its memory, alive.
  event.waitUntil(
    new Promise<void>((resolve) => {
      const timer = setTimeout(() => dropShared(), SHARED_FOR_MS);
      dropShared = () => {
        clearTimeout(timer);
        shared = null;
        resolve();
      };
    }),
  );
  return Response.redirect(`${root}#/solve`, 303);
}

async function serve(url: string, request: Request): Promise<Response> {
  try {
    const asked = nameOf(root, request.headers.get(VERSION_HEADER) ?? SITE.version);
    // Scripts and the engine name no version, but their paths are unique to their content.
    const order = request.mode === "navigate" ? [own] : [asked, ...(await cacheNames())];
    for (const cacheName of order) {
      const response = await caches.match(url, { cacheName });
      if (response) return response;
    }
  } catch (error) {
    console.warn("The saved copy of the site cannot be read.", error);
  }
  return fetch(request);
}

/** This site's caches, oldest first. */
async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(nameOf(root, "")));
}

/** Fetch whatever the cache lacks. The page goes last, and so marks a cache that is whole. */
async function save(): Promise<void> {
  const cache = await caches.open(own);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  const keep = async (url: string, isRight: (body: Blob) => Promise<boolean>) => {
    if (!saved.has(url)) await cache.put(url, await obtain(url, isRight));
  };
  await Promise.all(
    Object.entries(SITE.files).map(([path, hash]) =>
      keep(new URL(path, root).href, async (body) => (await sha256(body)) === hash),
    ),
  );
  // Some hosts add to the pages they serve, so this one is known by its version.
  await keep(root + PAGE, async (body) => (await body.text()).includes(SITE.version));
}

/** A file from the cheapest place that has the right bytes. */
async function obtain(url: string, isRight: (body: Blob) => Promise<boolean>): Promise<Response> {
  const sources = [
    ...(await cacheNames()).map((cacheName) => () => caches.match(url, { cacheName })),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const body = await response.blob();
    // A new response, because one that was redirected may not answer a page load.
    if (await isRight(body)) return new Response(body, { headers: response.headers });
  }
  throw new Error(`${url} is missing, or belongs to another version.`);
}

async function sha256(body: Blob): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Delete the versions that no tab is using. */
async function prune(): Promise<void> {
  const others = (await cacheNames()).filter((name) => name !== own);
  const pages = await Promise.all(
    others.map((cacheName) => caches.match(root + PAGE, { cacheName })),
  );
  // A tab that is loading just now has the version before this one, and no lock as yet.
  const previous = others.findLast((_, index) => pages[index]);
  const { held = [] } = await navigator.locks.query();
  const wanted = [previous, ...held.map((lock) => lock.name)];
  await Promise.all(
    others.filter((name) => !wanted.includes(name)).map((name) => caches.delete(name)),
  );
}
