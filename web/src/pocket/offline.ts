// Starts the service worker, and follows its updates.
import { signal } from "@preact/signals";

/** A newer version that has arrived whole. */
export const update = signal<ServiceWorker | null>(null);
export const worksOffline = signal(location.protocol === "file:");

export async function keepForOffline(): Promise<void> {
  if (worksOffline.peek() || !navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const look = () => {
    update.value = registration.active && registration.waiting;
    worksOffline.value = registration.active !== null;
    registration.installing?.addEventListener("statechange", look);
  };
  look();
  registration.addEventListener("updatefound", look);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Loads the page again as the new version. It comes back only if other tabs are in the way. */
export function takeUpdate(worker: ServiceWorker): Promise<unknown> {
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}
