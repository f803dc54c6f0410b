// Keeps every file of one version, for use with no network. A new version is fetched whole beside
// it, and takes its place only when no page of the old one is open or the only one asks.

/** Each name changes with its contents. */
declare const POCKET_ASSETS: { path: string; integrity: string }[];
/** Files whose names never change are built in, so that they cannot be of another version. */
declare const POCKET_PAGE: string;
declare const POCKET_MANIFEST: string;

/** The little that is used of a service worker's types, which cannot be loaded beside a page's. */
interface Lifelong extends Event {
  request: Request;
  ports: MessagePort[];
  respondWith(response: Response | Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: { scope: string; installing: unknown };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lifelong) => void): void;
};

const { scope } = self.registration;
const assets = new Map(POCKET_ASSETS.map(({ path, integrity }) => [scope + path, integrity]));
const openCache = () => caches.open(`parlour ${scope}`);

const fileAt = (address: string) => address.replace(/[?#].*/, "");
const isThePage = (address: string) => [scope, `${scope}index.html`].includes(fileAt(address));

/** `addAll` fetches side by side, and keeps all or none. */
async function fetchWhatIsNew(): Promise<void> {
  const cache = await openCache();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = [...assets].filter(([url]) => !kept.has(url));
  await cache.addAll(wanted.map(([url, integrity]) => new Request(url, { integrity })));
}

async function dropWhatIsOld(): Promise<void> {
  const cache = await openCache();
  for (const { url } of await cache.keys()) {
    // A version after this one may be counting on it.
    if (!assets.has(url) && !self.registration.installing) await cache.delete(url);
  }
}

async function keptFile(url: string): Promise<Response> {
  return (await (await openCache()).match(url, { ignoreVary: true })) ?? fetch(url);
}

async function takeOverIfAlone(asker: MessagePort | undefined): Promise<void> {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (all.filter(({ url }) => isThePage(url)).length > 1) asker?.postMessage("crowded");
  else await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(fetchWhatIsNew()));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropWhatIsOld().then(() => self.clients.claim())),
);
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
self.addEventListener("fetch", (event) => {
  const url = fileAt(event.request.url);
  const send = (text: string, type: string) =>
    event.respondWith(new Response(text, { headers: { "Content-Type": type } }));
  if (isThePage(url)) send(POCKET_PAGE, "text/html");
  if (url === `${scope}manifest.webmanifest`) send(POCKET_MANIFEST, "application/manifest+json");
  if (assets.has(url)) event.respondWith(keptFile(url));
});

// As a module, it may give `self` a type of its own.
export {};
