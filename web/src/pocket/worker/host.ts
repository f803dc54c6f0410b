// The host's worker. Nothing that the host says leaves here until all that it wrote before is on disk.
import type { FromHost, FromHostWorker, Program, ToWorker, Trouble } from "../messages";
import { Database } from "./database";
import { type Functions, type Run, startModule } from "./module";
import { bytesOfLetters, lettersOf, type Part, textOf } from "./parts";
import { services } from "./services";

const newerFormat = -1;
const betweenProbesMillis = 1_000;

const tell = (message: FromHostWorker) => postMessage(message);

export class HostWorker {
  private held: FromHost[] = [];
  private isCommitting = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private run: Run | null = null;

  private constructor(
    private readonly database: Database,
    private isFull: boolean,
  ) {}

  /** Null if it has told why it cannot. */
  static async start(program: Program, isFull: boolean): Promise<HostWorker | null> {
    const database = await Database.open().catch((error) => {
      tell({ type: "stopped", cause: error?.name === "VersionError" ? "newer" : "refused" });
    });
    if (!database) return null;
    const host = new HostWorker(database, isFull);
    host.run = await startModule(program, { ...services, ...host.store(), ...host.outputs() });
    host.call("wake");
    if (host.isRunning) tell({ type: "ready", isFull });
    if (isFull) void host.awaitRoom();
    return host;
  }

  private get isRunning(): boolean {
    return this.run !== null;
  }

  take(message: ToWorker): void {
    if (message.type === "request") {
      this.call("request", message.id, JSON.stringify(message.head), message.body);
    }
    if (message.type === "send") this.call("send", message.id, message.text);
    if (message.type === "close") this.call("close", message.id);
    if (message.type === "answered") {
      this.call(message.text ? "answered" : "lost", message.number, message.text ?? "");
    }
  }

  private call(...parts: Part[]): void {
    const { run } = this;
    if (!run) return;
    // It stays null if the module throws, so that half a change is never written.
    this.run = null;
    const millis = run("host", parts);
    if (millis === newerFormat) {
      this.stop("newer");
      return;
    }
    this.run = run;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.call("wake"), millis);
    if (!this.isCommitting) void this.commitAndTell();
  }

  private async commitAndTell(): Promise<void> {
    this.isCommitting = true;
    while (this.run && (this.held.length > 0 || this.database.hasChanges)) {
      const messages = this.held.splice(0);
      try {
        if (this.database.hasChanges && !(await this.database.commit())) {
          return this.stop("overtaken");
        }
      } catch (error) {
        console.warn(error);
        return this.stop("full");
      }
      for (const message of messages) tell(message);
    }
    this.isCommitting = false;
  }

  private stop(cause: Trouble | "overtaken"): void {
    this.run = null;
    tell({ type: "stopped", cause });
  }

  private async awaitRoom(): Promise<void> {
    while (!(await this.database.findRoom())) {
      await new Promise((resolve) => setTimeout(resolve, betweenProbesMillis));
    }
    this.isFull = false;
    if (this.run) tell({ type: "ready", isFull: false });
  }

  private store(): Functions {
    const { database } = this;
    return {
      keys: () => database.keys().map(bytesOfLetters),
      get: (key) => [database.get(lettersOf(key)) ?? ""],
      set: (key, value) => void database.set(lettersOf(key), value),
      remove: (key) => void database.remove(lettersOf(key)),
      isFull: () => (this.isFull ? ["full"] : []),
    };
  }

  private outputs(): Functions {
    const hold = (message: FromHost) => void this.held.push(message);
    return {
      respond: (id, status, headers, body) =>
        hold({
          type: "respond",
          id: textOf(id),
          status: Number(textOf(status)),
          headers: JSON.parse(textOf(headers)),
          body,
        }),
      opened: (id) => hold({ type: "opened", id: textOf(id) }),
      message: (id, text) => hold({ type: "message", id: textOf(id), text: textOf(text) }),
      closed: (id) => hold({ type: "closed", id: textOf(id) }),
      ask(number, kind, length, text) {
        const lane = `${textOf(length)} ${textOf(kind)}`;
        const isLong = textOf(length) === "long";
        tell({ type: "ask", question: { number: textOf(number), lane, isLong, text } });
        return [];
      },
      cancel: (number) => void tell({ type: "cancel", number: textOf(number) }),
      warn: (...parts) => void console.warn(...parts.map(textOf)),
    };
  }
}
