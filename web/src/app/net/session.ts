// One table as the server tells it, and the way to act at it.
import { batch, computed, signal } from "@preact/signals";
import { call, inOurWords } from "../../kit/api";
import type { Refusal } from "../../kit/contract";
import { callWithKey } from "../../kit/household/calls";
import { deviceKey } from "../../kit/household/device";
import {
  type Hold,
  sit,
  sitAtRematch,
  sittings,
  usualSeats,
  withPeople,
} from "../../kit/household/seats";
import type { Command, ServerMessage, TableEvent, TableState } from "../../kit/protocol";
import { randomHex } from "../../kit/random";
import { DiceMonitor } from "../dice/monitor";
import { LastingSocket } from "./socket";

const resendMillis = 1_000;
/** Storage failures that need a person, so the players are told. Others pass by themselves. */
const lastingTroubles = ["server.disk_full", "server.store_read_only", "server.store_gone"];

const noHold: Hold = { plays: [], people: [], host: false };

export class Session {
  private readonly told = signal<TableState | null>(null);
  /** Null until the server has said. */
  readonly hold = signal<Hold | null>(null);
  private readonly people = computed(() => this.hold.value?.people.join() ?? "");
  /** Its seats also say which of this household's people sit in them. */
  readonly state = computed(() => {
    const told = this.told.value;
    const people = this.people.value.split(",");
    return told && people.some(Boolean) ? { ...told, seats: withPeople(told.seats, people) } : told;
  });
  readonly events = signal<readonly TableEvent[]>([]);
  readonly online = signal(false);
  /** Why a move cannot be stored, while it is being sent again. */
  readonly holdup = signal<string | null>(null);
  /** Why the table could not be reached, the last time that it could not. */
  readonly failure = signal<Refusal | null>(null);
  readonly presence = signal<{ seats: readonly boolean[]; watchers: number } | null>(null);
  readonly reaction = signal<{ seat: number; reaction: string } | null>(null);
  /** True once the host has given one of this device's seats to another. */
  readonly displaced = signal(false);
  readonly deleted = signal(false);
  readonly diceMonitor: DiceMonitor;
  readonly ready = computed(() => this.state.value !== null && this.hold.value !== null);
  readonly isHost = computed(() => this.hold.value?.host ?? false);
  private readonly wanted = computed(() => sittings.value[this.id]?.seats.join() ?? "");
  /** The seats that are played at this device. */
  readonly mine = computed(() => {
    const wanted = this.wanted.value.split(",");
    return (this.hold.value?.plays ?? []).filter((seat) => wanted.includes(String(seat)));
  });

  private readonly socket: LastingSocket;
  private readonly unanswered = new Map<string, { command: Command; done: Done }>();
  private leaving: number | undefined;
  private clockOffset = 0;
  private readonly stopIntroducing: () => void;

  constructor(
    readonly id: string,
    private readonly onlyWatches: boolean,
  ) {
    this.diceMonitor = new DiceMonitor(id, (command) => this.send(command));
    this.socket = new LastingSocket({
      // The last event is asked for again, to see that the server still has the same history.
      path: () =>
        `tables/${id}/events?state=changes&after=${this.events.peek().at(-2)?.number ?? 0}`,
      isReachable: (signal) => this.isReachable(signal),
      opened: () => this.resume(),
      received: (message) => batch(() => this.receive(message as ServerMessage)),
      lost: () => {
        this.online.value = false;
        this.holdup.value = null;
      },
    });
    const introduction = computed(() => `${deviceKey.value} ${this.wanted.value}`);
    this.stopIntroducing = introduction.subscribe(() => this.introduce());
  }

  close(): void {
    this.stopIntroducing();
    this.socket.close();
  }

  /** The server's time. It does not follow this device's calendar clock, which can be set. */
  now(): number {
    return performance.now() + this.clockOffset;
  }

  /** Begins or stops playing a seat at this device. */
  setHere(seat: number, isHere: boolean): void {
    const others = (sittings.peek()[this.id]?.seats ?? []).filter((each) => each !== seat);
    sit(this.id, { seats: isHere ? [...others, seat] : others });
    if (isHere) this.displaced.value = false;
  }

  /** Repeated under one request id until it is answered, so it counts once. */
  send(action: Command): Promise<Refusal | null> {
    const command = { ...action, request_id: randomHex(12) };
    return new Promise((done) => {
      this.unanswered.set(command.request_id, { command, done });
      this.socket.send(command);
    });
  }

  async sendAsHost(action: Command): Promise<Refusal | null> {
    const body = { ...action, request_id: randomHex(12) };
    const reply = await callWithKey(`tables/${this.id}/actions`, { body });
    return reply.ok ? null : reply.error;
  }

  /** Gives up a seat before the game begins. */
  async leaveSeat(seat: number): Promise<Refusal | null> {
    this.leaving = seat;
    const refusal = await this.send({ action: "free_seat", seat });
    if (!refusal) this.setHere(seat, false);
    this.leaving = undefined;
    return refusal;
  }

  private introduce(): void {
    const token = this.onlyWatches ? undefined : deviceKey.peek();
    if (token) this.socket.send({ token, present: sittings.peek()[this.id]?.seats ?? [] });
    else this.hold.value = noHold;
  }

  private resume(): void {
    this.introduce();
    for (const { command } of this.unanswered.values()) this.socket.send(command);
  }

  /** It also finds out why a socket was refused, which a browser does not say. */
  private async isReachable(signal: AbortSignal): Promise<boolean> {
    const reply = await call(`tables/${this.id}`, { signal });
    if (reply.ok) return true;
    this.failure.value = reply.error;
    if (reply.error.code === "not_found") this.socket.close();
    return false;
  }

  private receive(message: ServerMessage): void {
    if (message.type === "events" || message.type === "pong") {
      this.clockOffset = message.now - performance.now();
    }
    if (message.type === "events") {
      const whole = message.state ?? this.told.peek();
      if (whole) this.takeEvents(message.events, { ...whole, ...message.changes });
    }
    if (message.type === "welcome") this.takeHold(message);
    if (message.type === "presence") this.presence.value = message;
    if (message.type === "reaction") this.reaction.value = message;
    if (message.type === "answer") this.takeAnswer(message);
    if (message.type === "deleted") this.leaveDeleted();
    const state = this.state.peek();
    if (state && (message.type === "events" || message.type === "welcome")) {
      this.diceMonitor.tendSeeds(state, this.mine.peek());
    }
  }

  private leaveDeleted(): void {
    this.deleted.value = true;
    this.close();
  }

  private takeEvents(told: readonly TableEvent[], state: TableState): void {
    const last = this.events.peek().at(-1) ?? { number: 0, hash: "" };
    const differs = told.some(({ number, hash }) => number === last.number && hash !== last.hash);
    if (differs || state.version < last.number) {
      // As after a restore from a backup. The diceMonitor judges the history when it has it whole.
      this.close();
      location.reload();
      return;
    }
    const events = told.filter(({ number }) => number > last.number);
    if (!this.told.peek() && state.previous) sitAtRematch(state.previous, this.id, state);
    if (state.next) sitAtRematch(this.id, state.next, state);
    this.diceMonitor.see(events, state.version);
    this.events.value = [...this.events.peek(), ...events];
    this.told.value = state;
    this.online.value = true;
  }

  private takeHold({ seats = [], people = [], host = false }: ServerMessage & { type: "welcome" }) {
    const remembered = sittings.peek()[this.id]?.seats;
    const before = this.hold.peek() ? this.mine.peek() : (remembered ?? []);
    const hold = { plays: seats, people, host };
    this.hold.value = hold;
    for (const seat of before.filter((each) => !seats.includes(each))) {
      this.setHere(seat, false);
      if (seat !== this.leaving) this.displaced.value = true;
    }
    if (!remembered) this.takeUsualSeats(hold);
  }

  /** Those who sat down together, at one device, come to a new device together. */
  private takeUsualSeats(hold: Hold): void {
    const [opened] = this.events.peek();
    const usual = usualSeats(hold, this.told.peek()?.phase ?? "seating");
    const first = opened?.type === "opened" && !opened.previous ? opened.seats : [];
    const together = hold.plays.filter((seat) => first[seat]?.kind === "human");
    const seats = usual.some((seat) => together.includes(seat)) ? [...usual, ...together] : usual;
    if (seats.length > 0) sit(this.id, { seats: [...new Set(seats)] });
  }

  private takeAnswer(answer: ServerMessage & { type: "answer" }): void {
    const asked = this.unanswered.get(answer.request_id);
    if (!asked) return;
    if (answer.error?.code === "unavailable") {
      const { reason, message } = inOurWords(answer.error);
      this.holdup.value = lastingTroubles.includes(reason?.key ?? "") ? message : null;
      this.online.value = false;
      setTimeout(() => this.socket.send(asked.command), resendMillis);
      return;
    }
    this.unanswered.delete(answer.request_id);
    this.holdup.value = null;
    this.online.value = true;
    asked.done(answer.error ? inOurWords(answer.error) : null);
  }
}

type Done = (refusal: Refusal | null) => void;
