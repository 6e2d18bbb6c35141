// Serves one build, whole, from a cache. A newer build waits until the page says `take-over` or
// until no page of the app is open.
/// <reference lib="webworker" />

declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front of the script. */
declare const BUILD: { version: string; script: string; files: string[] };

const { scope } = self.registration;
const PREFIX = `inarow ${scope} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = `${scope}index.html`;

async function fetchWhole(address: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

async function install(): Promise<void> {
  // A host may still have the page of the build before. The browser tries again at a later visit.
  const page = await fetchWhole(PAGE, 'no-cache');
  if (!(await page.clone().text()).includes(BUILD.script)) throw new Error('the page is stale');
  const cache = await caches.open(CACHE);
  const keep = async (file: string): Promise<void> => {
    const address = scope + file;
    // The names in `assets` change with their content, so any copy will do.
    const isFixed = file.startsWith('assets/');
    const known = isFixed ? await caches.match(address) : undefined;
    const response = known ?? (await fetchWhole(address, isFixed ? 'force-cache' : 'no-cache'));
    await cache.put(address, response);
  };
  await Promise.all(BUILD.files.map(keep));
  // A copy, because a host may have redirected, and a navigation refuses such a response.
  await cache.put(PAGE, new Response(page.body, { headers: page.headers }));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, '');
  const options = { cacheName: CACHE, ignoreVary: true };
  return (await caches.match(address === scope ? PAGE : address, options)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', ({ data }) => data === 'take-over' && self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(answer(event.request));
});

export {};
