// A socket that comes back by itself, and notices when it has died quietly.
import { edition } from "../../kit/edition";
import type { HostSocket } from "../../kit/edition-contract";

interface SocketOwner {
  /** Asked at each attempt, so that it can resume. */
  path(): string;
  /** Whether the server answers over HTTP. */
  isReachable(signal: AbortSignal): Promise<boolean>;
  opened(): void;
  received(message: unknown): void;
  lost(): void;
}

const firstRetryMillis = 200;
const longestRetryMillis = 1_500;
const quietMillis = 10_000;
const answerMillis = 5_000;

export class LastingSocket {
  private socket: HostSocket | null = null;
  private checking: AbortController | null = null;
  private timer = 0;
  private failures = 0;
  private readonly listening = new AbortController();

  constructor(private readonly owner: SocketOwner) {
    const { signal } = this.listening;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.connect();
  }

  send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private after(millis: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, millis);
  }

  private connect(): void {
    this.after(quietMillis, () => this.retry());
    this.socket = edition.connect(this.owner.path(), {
      opened: () => this.owner.opened(),
      closed: () => this.retry(),
      received: (text) => {
        this.failures = 0;
        this.after(quietMillis, () => this.ping());
        this.owner.received(JSON.parse(text));
      },
    });
  }

  /**
   * After each failed attempt Firefox holds the next one back for longer, up to a minute (RFC 6455,
   * 7.2.3), while the player's clock runs. So none is made until the server is known to be there.
   */
  private async reconnect(): Promise<void> {
    this.drop();
    this.checking = new AbortController();
    const { signal } = this.checking;
    this.after(answerMillis, () => this.retry());
    const reachable = await this.owner.isReachable(signal);
    if (signal.aborted) return;
    if (reachable) this.connect();
    else this.retry();
  }

  private ping(): void {
    this.send({ type: "ping" });
    this.after(answerMillis, () => this.retry());
  }

  private wake(): void {
    if (this.socket) this.ping();
    else void this.reconnect();
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.checking?.abort();
    this.socket?.close();
    this.socket = null;
  }

  private retry(): void {
    this.drop();
    const wait = Math.min(firstRetryMillis * 2 ** this.failures++, longestRetryMillis);
    // Spread out, so that a restarted server does not meet everyone at once.
    this.after(wait * (0.75 + Math.random() / 2), () => this.reconnect());
    this.owner.lost();
  }
}
