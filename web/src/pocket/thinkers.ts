// The workers that think for the host. One that is busy hears nothing, so to cancel is to end it.
import type { Bytes, Question, ToWorker } from "./messages";
import type { Loaded } from "./program";

interface Thinker {
  worker: Worker;
  question: Question | null;
  /** Of its latest question. It may have that lane's nets and tables at hand. */
  lane: string;
}

/** Each may hold an engine's memory. */
const mostIdle = 2;
const placesIn = ({ isLong }: Question) => (isLong ? 2 : 1);

export class Thinkers {
  private readonly all = new Set<Thinker>();
  private waiting: Question[] = [];

  /** An answer is null if its thinker failed. */
  constructor(
    private readonly loaded: Loaded,
    private readonly answered: (number: string, text: Bytes | null) => void,
  ) {}

  ask(question: Question): void {
    this.waiting.push(question);
    this.handOut();
  }

  cancel(number: string): void {
    this.waiting = this.waiting.filter((question) => question.number !== number);
    for (const thinker of this.all) {
      // A quick one will be done sooner than another could start.
      if (thinker.question?.number === number && thinker.question.isLong) this.end(thinker);
    }
    this.handOut();
  }

  close(): void {
    for (const thinker of this.all) this.end(thinker);
  }

  private idle(): Thinker[] {
    return [...this.all].filter((thinker) => !thinker.question);
  }

  private handOut(): void {
    for (const question of this.waiting.splice(0)) {
      const { lane, text } = question;
      const busy = [...this.all].filter((thinker) => thinker.question?.lane === lane);
      if (busy.length >= placesIn(question)) {
        this.waiting.push(question);
        continue;
      }
      const idle = this.idle();
      const thinker = idle.find((one) => one.lane === lane) ?? idle[0] ?? this.start();
      Object.assign(thinker, { question, lane });
      const { program } = this.loaded;
      thinker.worker.postMessage({ type: "think", program, text } satisfies ToWorker);
    }
    for (const thinker of this.idle().slice(mostIdle)) this.end(thinker);
  }

  private start(): Thinker {
    const thinker: Thinker = { worker: this.loaded.newWorker(), question: null, lane: "" };
    const finish = (text: Bytes | null) => {
      if (thinker.question) this.answered(thinker.question.number, text);
      thinker.question = null;
      if (!text) this.end(thinker);
      this.handOut();
    };
    thinker.worker.onmessage = ({ data }) => finish(data);
    thinker.worker.onerror = () => finish(null);
    this.all.add(thinker);
    return thinker;
  }

  private end(thinker: Thinker): void {
    Object.assign(thinker.worker, { onmessage: null, onerror: null }).terminate();
    this.all.delete(thinker);
  }
}
