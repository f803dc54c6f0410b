// This device's part in fair dice: it sends seeds, checks each event, and remembers what it saw.
import { signal } from "@preact/signals";
import { stored } from "../kit/storage";
import { keyring } from "../net/keyring";
import type { TableEvent, TableState } from "../net/protocol";
import type { Command } from "../net/session";
import { Checker, type Flaw } from "./checker";
import { promiseSeed, seedFor, spendSeed } from "./seeds";

export interface Alarm {
  flaw: Flaw;
  /** The event at fault. */
  number: number;
}

interface Sighting {
  table: string;
  number: number;
  hash: string;
  commitment: string | null;
  alarm: Alarm | null;
}

export interface Verdict extends Sighting {
  rolls: Checker["rolls"];
  /** A seed of this device's was promised to the present chain, and is not in it. */
  seedMissing: boolean;
}

/** Of tables that were only watched, or have been deleted, and at which all was well. */
const mostOthers = 200;
const sightings = stored<readonly Sighting[]>("sightings", 1, []);

export class Witness {
  readonly verdict = signal<Verdict | null>(null);
  private readonly checker: Checker;
  private readonly earlier: Sighting | undefined;
  private alarm: Alarm | null;
  /** What has been sent, so that two devices with one seat do not keep outbidding each other. */
  private readonly sent = new Set<string>();

  constructor(
    private readonly table: string,
    private readonly send: (command: Command) => unknown,
  ) {
    this.checker = new Checker(table);
    this.earlier = sightings.peek().find((sighting) => sighting.table === table);
    this.alarm = this.earlier?.alarm ?? null;
  }

  see(events: readonly TableEvent[], version: number): void {
    const { checker, earlier, table } = this;
    for (const event of events) {
      const rewritten = event.number === earlier?.number && event.hash !== earlier.hash;
      const flaw = checker.check(event) ?? (rewritten ? "history" : null);
      if (flaw) this.alarm ??= { flaw, number: event.number };
    }
    const known = Math.max(checker.number, earlier?.number ?? 0);
    if (version < known) this.alarm ??= { flaw: "history", number: version + 1 };

    const { number, hash, chain, rolls } = checker;
    const seen = { table, number, hash, commitment: chain?.commitment ?? null, alarm: this.alarm };
    this.verdict.value = { ...seen, rolls: { ...rolls }, seedMissing: this.isSeedMissing() };
    if (number < known && !this.alarm) return;
    sightings.update((all) => {
      const others = all.filter((old) => !old.alarm && !keyring.peek()[old.table]);
      const stale = new Set(others.slice(0, -mostOthers));
      return [...all.filter((old) => old.table !== table && !stale.has(old)), seen];
    });
  }

  /** Reveals the seeds that are due, and sees that each seat has one promised for the next chain. */
  tendSeeds(state: TableState, mine: readonly number[]): void {
    const { chain, waiting, number } = this.checker;
    if (state.dice_count === 0 || state.phase === "over" || number < state.version) return;
    for (const seat of mine) {
      const errand = `${chain?.number ?? 0} ${seat}`;
      if (this.sent.has(errand)) continue;
      const due = chain && state.seeds_awaited.includes(seat);
      const seed = due ? spendSeed(chain.seedHashes.get(seat), chain.commitment) : undefined;
      if (!seed && seedFor(waiting.get(seat))) continue;
      this.sent.add(errand);
      const action = seed ? { action: "reveal_seed", seed } : { action: "commit_seed" };
      this.send({ ...action, seat, seed_hash: promiseSeed() });
    }
  }

  private isSeedMissing(): boolean {
    const { chain } = this.checker;
    if (!chain?.closed) return false;
    return [...chain.seedHashes].some(([seat, hash]) => {
      const ours = seedFor(hash);
      const used = chain.seeds.some((seed) => seed.seat === seat);
      return ours !== undefined && !(used && ours.spentOn === chain.commitment);
    });
  }
}
