// Keeps a host running in this tab. After any failure a new one starts from what is on disk, as a
// server would, and so nothing that was not stored is ever shown.
import type { FromHost, FromHostWorker, ToHost, ToWorker, Trouble } from "./messages";
import { loadProgram } from "./program";
import { Thinkers } from "./thinkers";

interface HostListener {
  heard(message: FromHost): void;
  /** It runs, though perhaps with no room to store anything. */
  ready(trouble: Trouble | null): void;
  /** Every request and socket so far is lost. */
  stopped(trouble: Trouble | null): void;
}

const restMillis = 2_000;

export class RunningHost {
  private running: { worker: Worker; thinkers: Thinkers } | null = null;
  private early: ToHost[] = [];
  private lastStop = Number.NEGATIVE_INFINITY;
  private isClosed = false;

  constructor(private readonly listener: HostListener) {
    void this.start(false);
  }

  post(message: ToHost): void {
    if (this.running) this.running.worker.postMessage(message);
    else this.early.push(message);
  }

  close(): void {
    this.isClosed = true;
    this.endWorkers();
  }

  private async start(isFull: boolean): Promise<void> {
    const loaded = await loadProgram().catch((error) => {
      const isTooOld = typeof WebAssembly === "undefined" || error?.name === "CompileError";
      this.restart(isTooOld ? "unsupported" : "unfetched");
    });
    if (!loaded || this.isClosed) return;
    const worker = loaded.newWorker();
    const post = (message: ToWorker) => worker.postMessage(message);
    const thinkers = new Thinkers(loaded, (number, text) =>
      post({ type: "answered", number, text }),
    );
    this.running = { worker, thinkers };
    worker.onerror = () => this.restart("failed");
    worker.onmessage = ({ data }: MessageEvent<FromHostWorker>) => {
      if (data.type === "ask") thinkers.ask(data.question);
      else if (data.type === "cancel") thinkers.cancel(data.number);
      else if (data.type === "ready") this.listener.ready(data.isFull ? "full" : null);
      else if (data.type === "stopped")
        this.restart(data.cause === "overtaken" ? null : data.cause);
      else this.listener.heard(data);
    };
    post({ type: "host", program: loaded.program, isFull });
    for (const message of this.early.splice(0)) post(message);
  }

  private restart(trouble: Trouble | null): void {
    if (this.isClosed) return;
    this.endWorkers();
    this.early = [];
    this.listener.stopped(trouble);
    const wait = Math.max(0, this.lastStop + restMillis - performance.now());
    this.lastStop = performance.now() + wait;
    setTimeout(() => this.start(trouble === "full"), wait);
  }

  private endWorkers(): void {
    if (!this.running) return;
    this.running.thinkers.close();
    Object.assign(this.running.worker, { onmessage: null, onerror: null }).terminate();
    this.running = null;
  }
}
