// One tab runs the host, and the others reach it over a channel. A phone freezes tabs that are out of
// sight, so a tab that comes into view takes the host over.
import { signal } from "@preact/signals";
import { randomHex } from "../kit/random";
import type { FromHost, ToHost, Trouble } from "./messages";
import { RunningHost } from "./running-host";

export type BetweenTabs =
  /** A host has started afresh, in the tab `from`. */
  | { type: "started"; from: string }
  | { type: "state"; trouble: Trouble | null }
  | { type: "out of sight" }
  /** `to` is empty if the sender does not know which tab has the host. */
  | { type: "to host"; to: string; message: ToHost }
  | { type: "from host"; message: FromHost };

export interface Caller {
  /** False if the message is another tab's. */
  heard(message: FromHost): boolean;
  /** No request or socket so far will hear any more. */
  lost(): void;
}

const name = "parlour.host";

export const trouble = signal<Trouble | null>(null);
/** Whether a host has run since this page was opened. */
export const hasStarted = signal(false);

export class Tabs {
  readonly id = randomHex(8);
  private readonly channel = new BroadcastChannel(name);
  private host: RunningHost | null = null;
  private hostTab = "";
  private queued = new AbortController();

  constructor(private readonly caller: Caller) {
    this.channel.onmessage = ({ data }) => this.hear(data);
    document.addEventListener("visibilitychange", () => this.followSight());
    // Only a secure page has locks.
    if (navigator.locks) this.takeOver();
    else trouble.value = "unsupported";
  }

  post(message: ToHost): void {
    if (this.host) this.host.post(message);
    else this.tell({ type: "to host", to: this.hostTab, message });
  }

  private tell(message: BetweenTabs): void {
    this.channel.postMessage(message);
  }

  private hear(told: BetweenTabs): void {
    if (told.type === "to host" && [this.id, ""].includes(told.to)) this.host?.post(told.message);
    if (told.type === "from host") this.caller.heard(told.message);
    if (told.type === "started") this.hostTab = told.from;
    if (this.host) return;
    if (told.type === "state") trouble.value = told.trouble;
    if (told.type === "started") this.caller.lost();
    if (told.type === "out of sight") this.followSight();
  }

  private followSight(): void {
    if (document.hidden && this.host) this.tell({ type: "out of sight" });
    if (!document.hidden && !this.host && navigator.locks) this.takeOver();
  }

  private takeOver(): void {
    this.queued.abort();
    this.startHost();
    this.hold({ steal: true });
  }

  /** The lock goes to a waiting tab when its holder is closed or killed. */
  private hold(options: LockOptions): void {
    const granted = () => {
      if (!this.host) this.startHost();
      this.tell({ type: "started", from: this.id });
      this.followSight();
      isHeld = true;
      return new Promise(() => {});
    };
    let isHeld = false;
    navigator.locks.request(name, options, granted).catch((error) => {
      // A browser that refuses storage refuses locks too, and the host will say so.
      if (error?.name !== "AbortError" || !(isHeld || options.steal)) return;
      this.host?.close();
      this.host = null;
      this.caller.lost();
      this.queued = new AbortController();
      this.hold({ signal: this.queued.signal });
    });
  }

  private startHost(): void {
    const share = (now: Trouble | null) => {
      trouble.value = now;
      this.tell({ type: "state", trouble: now });
    };
    this.caller.lost();
    this.host = new RunningHost({
      heard: (message) => this.caller.heard(message) || this.tell({ type: "from host", message }),
      ready(now) {
        hasStarted.value = true;
        share(now);
      },
      stopped: (now) => {
        share(now);
        this.tell({ type: "started", from: this.id });
        this.caller.lost();
      },
    });
  }
}
