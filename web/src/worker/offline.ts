// The service worker, which keeps one whole build for visits with no network.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
declare const FILES: string[];

const PATIENCE_MS = 3000;
// One host may serve several copies of the page, and they share its caches.
const FAMILY = `slap-cabinet ${self.registration.scope} `;
const CACHE = FAMILY + BUILD;

async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  // An asset never changes under its name, so the browser's copy saves a second download.
  await cache.addAll(
    FILES.map(
      (file) => new Request(file, { cache: file.startsWith(BUILD) ? "force-cache" : "no-cache" }),
    ),
  );
  await self.skipWaiting();
}

async function dropOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request.url.replace(/index\.html(?=$|[?#])/, ""), {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  // The host's page comes first, since a friend's link may need the newest build.
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  const timeout = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh, timeout]);
}

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
