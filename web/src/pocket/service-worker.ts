// Keeps every file of one version, for use with no network. A new version is fetched whole beside
// it, and takes its place only when no page of the old one is open or the only one asks.
import { addRoute, precache } from "workbox-precaching";

declare const POCKET_ASSETS: { url: string; revision: string | null; integrity: string }[];
/** It is built in, so that the page and its files cannot be of two versions. */
declare const POCKET_PAGE: string;

/** The little that is used of a service worker's types, which cannot be loaded beside a page's. */
interface Lifelong extends Event {
  request: Request;
  ports: MessagePort[];
  respondWith(response: Response): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lifelong) => void): void;
};

function isThePage(address: string): boolean {
  const { scope } = self.registration;
  return [scope, `${scope}index.html`].includes(address.replace(/[?#].*/, ""));
}

async function takeOverIfAlone(asker: MessagePort | undefined): Promise<void> {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (all.filter(({ url }) => isThePage(url)).length > 1) asker?.postMessage("crowded");
  else await self.skipWaiting();
}

self.addEventListener("fetch", (event) => {
  if (!isThePage(event.request.url)) return;
  event.respondWith(new Response(POCKET_PAGE, { headers: { "Content-Type": "text/html" } }));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

precache(POCKET_ASSETS);
addRoute();
