// What the shell's browser tests share.
import assert from "node:assert/strict";
import type { Page, WebSocketRoute } from "playwright-core";
import type { TableEvent } from "../../src/kit/protocol";
import { type Parlour, tableId } from "../harness";

/** With no snakes or ladders, a game takes about seven turns. */
export const shortRules = { board: { size: 25, jumps: [] }, finish: "overshoot" };

export const person = (name: string) => ({ kind: "human", name });

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Waits for this text to be on screen, and not only in the live region. */
export function sees(page: Page, text: string | RegExp): Promise<void> {
  const shown = page.locator("main, header, dialog").getByText(text).filter({ visible: true });
  return shown.first().waitFor();
}

/** Call it after a chain's first roll. */
export async function assertSeedsCame(parlour: Parlour, page: Page, count: number): Promise<void> {
  type Log = { events: TableEvent[] };
  const { events } = await parlour.server.call<Log>(`tables/${tableId(page)}/record`);
  const chain = events.slice(events.map(({ type }) => type).lastIndexOf("chain_committed"));
  const came = chain.filter(({ type }) => type === "seed_revealed").length;
  assert.equal(came, count);
}

/** Stands between a page and its server, from the page's next load. */
export class SocketProxy {
  private down = false;
  private readonly sockets: WebSocketRoute[] = [];
  /** The `after` of each connection that got through. */
  readonly resumedFrom: number[] = [];
  /** May change or, with null, lose what the server sends. */
  meddle: (message: string) => string | null = (message) => message;

  static async tap(page: Page): Promise<SocketProxy> {
    const proxy = new SocketProxy();
    await page.routeWebSocket(/events/, (socket) => proxy.carry(socket));
    return proxy;
  }

  async cut(): Promise<void> {
    this.down = true;
    await Promise.all(this.sockets.splice(0).map((socket) => socket.close()));
  }

  mend(): void {
    this.down = false;
  }

  /** Keeps back the answers to the page's commands, until the result is called. */
  delayAnswers(): () => void {
    const kept: string[] = [];
    this.meddle = (message) => {
      if (JSON.parse(message).type !== "answer") return message;
      kept.push(message);
      return null;
    };
    return () => {
      this.meddle = (message) => message;
      for (const message of kept) this.sockets.at(-2)?.send(message);
    };
  }

  private carry(socket: WebSocketRoute): void {
    if (this.down) {
      socket.close();
      return;
    }
    const server = socket.connectToServer();
    this.sockets.push(socket, server);
    this.resumedFrom.push(Number(new URL(socket.url()).searchParams.get("after")));
    server.onMessage((message) => {
      const passed = this.meddle(String(message));
      if (passed !== null) socket.send(passed);
    });
  }
}
