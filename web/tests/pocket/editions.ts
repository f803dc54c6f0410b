// The pocket edition in place of a server, for the browser tests.
import assert from "node:assert/strict";
import type { BrowserContext, Page } from "playwright-core";
import type { RequestHead } from "../../src/pocket/messages";
import type { BetweenTabs } from "../../src/pocket/tabs";
import { browserTest, type Parlour, repeatsSkipped, Server } from "../harness";
import { StaticSite, unbuilt } from "./static-site";

/** Runs in a page, and asks its host as another tab would. */
export function askAsATab([head, body]: [RequestHead, string]): Promise<[number, string]> {
  const channel = new BroadcastChannel("parlour.host");
  const id = crypto.randomUUID();
  const message = { type: "request", id, head, body } as const;
  channel.postMessage({ type: "to host", to: "", message } satisfies BetweenTabs);
  return new Promise((resolve) => {
    channel.onmessage = ({ data }: MessageEvent<BetweenTabs>) => {
      if (data.type !== "from host" || data.message.id !== id) return;
      if (data.message.type !== "respond") return;
      resolve([data.message.status, new TextDecoder().decode(data.message.body)]);
      channel.close();
    };
  });
}

export async function awaitServiceWorker(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

export class Pocket extends Server {
  readonly site = new StaticSite();
  override prefix = `${StaticSite.path}#`;
  /** Whether a device loses the network for good after its first visit. */
  cutsNetwork = true;
  private device: BrowserContext | undefined;

  override async start(): Promise<void> {
    await this.site.start();
    this.port = this.site.port;
  }

  /** Runs `askAsATab` in the latest device. */
  ask = (...asked: Parameters<typeof askAsATab>) => {
    const page = this.device?.pages().at(-1);
    assert.ok(page, "The pocket edition has no host without a page.");
    return page.evaluate(askAsATab, ...asked);
  };

  override async prepare(): Promise<void> {
    if (this.device && this.cutsNetwork) await this.start();
  }

  override async settle(page: Page): Promise<void> {
    this.device = page.context();
    if (!this.cutsNetwork) return;
    await awaitServiceWorker(page);
    await page.context().setOffline(true);
    // That does not reach a service worker.
    this.site.stop();
    await page.reload();
  }

  override async kill(): Promise<void> {
    this.site.stop();
  }

  /** The host ends with its page. */
  override async restart(): Promise<void> {
    for (const page of this.device?.pages() ?? []) await page.reload();
  }

  override async call<T>(path: string, body?: object, token?: string): Promise<T> {
    const { pathname, searchParams } = new URL(`${this.url}/api/v1/${path}`);
    const query = Object.fromEntries(searchParams);
    const head = { method: body ? "POST" : "GET", path: pathname, query, token, socket: false };
    const [status, text] = await this.ask([head, JSON.stringify(body) ?? ""]);
    assert.ok(status < 300, `${path}: ${text}`);
    return JSON.parse(text);
  }
}

export function pocketTest(
  name: string,
  body: (parlour: Parlour, pocket: Pocket) => Promise<void>,
  skip = unbuilt,
): void {
  const options = { newServer: () => new Pocket(), skip };
  browserTest(`pocket: ${name}`, (parlour) => body(parlour, parlour.server as Pocket), options);
}

/** For play on one device: with a server, and in the pocket edition with the network cut. */
export function inBothEditions(name: string, body: (parlour: Parlour) => Promise<void>): void {
  browserTest(name, body);
  pocketTest(name, body, unbuilt || repeatsSkipped);
}
