// One table as the server tells it, and the way to act at it.
import { batch, computed, signal } from "@preact/signals";
import { call, inOurWords } from "../../kit/api";
import type { Refusal } from "../../kit/contract";
import { changeKeys, dropTokens, forgetTable, inheritTokens, tokensFor } from "../../kit/keyring";
import type { Command, Role, ServerMessage, TableEvent, TableState } from "../../kit/protocol";
import { randomHex } from "../../kit/random";
import { DiceMonitor } from "../dice/monitor";
import { LastingSocket } from "./socket";

const resendMillis = 1_000;
/** Storage failures that need a person, so the players are told. Others pass by themselves. */
const lastingTroubles = ["server.disk_full", "server.store_read_only", "server.store_gone"];

export class Session {
  readonly state = signal<TableState | null>(null);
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
  /** Each token's role; null until the server has said. */
  private readonly roles = signal<ReadonlyMap<string, Role> | null>(null);
  readonly ready = computed(() => this.state.value !== null && this.roles.value !== null);
  readonly isHost = computed(() => this.tokenOf("host") !== undefined);
  readonly mine = computed(() => {
    const seats = [...(this.roles.value?.values() ?? [])];
    return seats.filter((role) => typeof role === "number").sort((a, b) => a - b);
  });

  private readonly socket: LastingSocket;
  private readonly unanswered = new Map<string, { command: Command; done: Done }>();
  /** The lists of tokens that await a welcome, oldest first, and the last one welcomed. */
  private introduced: (readonly string[])[] = [];
  private welcomed: readonly string[] = [];
  private givenUp: string | undefined;
  private clockOffset = 0;
  private readonly stopFollowingTokens: () => void;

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
    const tokens = computed(() => tokensFor(id).join());
    this.stopFollowingTokens = tokens.subscribe(() => this.introduce());
  }

  close(): void {
    this.stopFollowingTokens();
    this.socket.close();
  }

  /** The server's time. It does not follow this device's calendar clock, which can be set. */
  now(): number {
    return performance.now() + this.clockOffset;
  }

  tokenOf(role: Role): string | undefined {
    return [...(this.roles.value ?? [])].find(([, held]) => held === role)?.[0];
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
    const reply = await call(`tables/${this.id}/actions`, { body, token: this.tokenOf("host") });
    return reply.ok ? null : reply.error;
  }

  /** Gives up a seat before the game begins. */
  async leaveSeat(seat: number): Promise<Refusal | null> {
    this.givenUp = this.tokenOf(seat);
    const refusal = await this.send({ action: "free_seat", seat });
    if (refusal) this.givenUp = undefined;
    return refusal;
  }

  private introduce(): void {
    const tokens = this.onlyWatches ? [] : tokensFor(this.id);
    if (tokens.length === 0) this.roles.value = new Map();
    if (tokens.length === 0 && this.welcomed.length === 0) return;
    this.introduced.push(tokens);
    this.socket.send({ tokens });
  }

  private resume(): void {
    this.introduced = [];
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
      const whole = message.state ?? this.state.peek();
      if (whole) this.takeEvents(message.events, { ...whole, ...message.changes });
    }
    if (message.type === "welcome") this.takeRoles(message.roles);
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
    forgetTable(this.id);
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
    const before = this.state.peek();
    if (!before && state.previous) inheritTokens(state.previous, this.id);
    if (state.next) inheritTokens(this.id, state.next);
    if (state.phase !== before?.phase) changeKeys(this.id, { over: state.phase === "over" });
    this.diceMonitor.see(events, state.version);
    this.events.value = [...this.events.peek(), ...events];
    this.state.value = state;
    this.online.value = true;
  }

  private takeRoles(roles: readonly Role[]): void {
    // A welcome also comes unasked, about the last list, when the host replaces a token.
    if (this.introduced[0]?.length === roles.length) this.welcomed = this.introduced.shift() ?? [];
    const seatsBefore = this.mine.peek().length;
    this.roles.value = new Map(this.welcomed.map((token, index) => [token, roles[index] ?? null]));
    changeKeys(this.id, { seats: this.mine.peek(), visited: Date.now() });
    const voided = this.welcomed.filter((_token, index) => roles[index] === null);
    if (this.mine.peek().length > seatsBefore) this.displaced.value = false;
    if (voided.length > 0) {
      this.displaced.value = voided.some((token) => token !== this.givenUp);
      dropTokens(this.id, voided);
    }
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
