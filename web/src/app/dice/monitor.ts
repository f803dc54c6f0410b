// This device's part in fair dice: it sends seeds, checks each event, and remembers what it saw.
import { signal } from "@preact/signals";
import type { Command, TableEvent, TableState } from "../../kit/protocol";
import { stored } from "../../kit/storage";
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
  /** The hash of the latest restore seen, which cannot explain a later change. */
  restore?: string | undefined;
  /** How many events that this device had seen were undone by restores. */
  undone?: number;
  /** This device has had a seat there. */
  played?: boolean;
}

export interface Verdict extends Sighting {
  rolls: Checker["rolls"];
  restores: readonly number[];
  /** A seed of this device's was promised to the present chain, and is not in it. */
  seedMissing: boolean;
}

/** Of tables that were only watched, and at which all was well. */
const mostOthers = 200;
const sightings = stored<readonly Sighting[]>("sightings", 1, []);

export class DiceMonitor {
  readonly verdict = signal<Verdict | null>(null);
  /** How many events a restore has undone since this device last looked, until that is read. */
  readonly newlyUndone = signal(0);
  private readonly checker: Checker;
  private earlier: Sighting | undefined;
  private undone: number;
  private played: boolean;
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
    this.undone = this.earlier?.undone ?? 0;
    this.played = this.earlier?.played ?? false;
  }

  see(events: readonly TableEvent[], version: number): void {
    const { checker, table } = this;
    for (const event of events) {
      if (event.type === "restored") this.seeRestore(event, events);
      const { earlier } = this;
      const rewritten = event.number === earlier?.number && event.hash !== earlier.hash;
      const flaw = checker.check(event) ?? (rewritten ? "history" : null);
      if (flaw) this.alarm ??= { flaw, number: event.number };
    }
    const known = Math.max(checker.number, this.earlier?.number ?? 0);
    if (version < known) this.alarm ??= { flaw: "history", number: version + 1 };

    const { number, hash, chain, rolls } = checker;
    const { alarm, undone } = this;
    const restore = checker.restores.at(-1)?.hash;
    const commitment = chain?.commitment ?? null;
    const seen = { table, number, hash, commitment, alarm, restore, undone, played: this.played };
    const restores = checker.restores.map((event) => event.number);
    this.verdict.value = {
      ...seen,
      rolls: { ...rolls },
      restores,
      seedMissing: this.isSeedMissing(),
    };
    if (number < known && !this.alarm) return;
    sightings.update((all) => {
      const others = all.filter((old) => !old.alarm && !old.played);
      const stale = new Set(others.slice(0, -mostOthers));
      return [...all.filter((old) => old.table !== table && !stale.has(old)), seen];
    });
  }

  /** Reveals the seeds that are due, and sees that each seat has one promised for the next chain. */
  tendSeeds(state: TableState, mine: readonly number[]): void {
    const { chain, waiting, number } = this.checker;
    this.played ||= mine.length > 0;
    if (state.dice_count === 0 || state.phase === "over" || number < state.version) return;
    for (const seat of mine) {
      const task = `${chain?.number ?? 0} ${seat}`;
      if (this.sent.has(task)) continue;
      const due = chain && state.seeds_awaited.includes(seat);
      const seed = due ? spendSeed(chain.seedHashes.get(seat), chain.commitment) : undefined;
      if (!seed && seedFor(waiting.get(seat))) continue;
      this.sent.add(task);
      const action = seed ? { action: "reveal_seed", seed } : { action: "commit_seed" };
      this.send({ ...action, seat, seed_hash: promiseSeed() });
    }
  }

  /** A restore that is new to this device explains why what it saw from there on is gone. */
  private seeRestore(restore: TableEvent, events: readonly TableEvent[]): void {
    const { earlier } = this;
    this.sent.clear();
    if (!earlier || restore.number > earlier.number) return;
    const later = events.filter(({ number }) => number >= restore.number);
    if (later.some(({ hash }) => hash === earlier.restore)) return;
    this.newlyUndone.value = earlier.number - restore.number + 1;
    this.undone += this.newlyUndone.peek();
    this.earlier = undefined;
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

/** For tables at which this device had a seat before its sightings said so. */
export function markPlayed(tables: readonly string[]): void {
  const played = new Set(tables);
  sightings.update((all) =>
    all.map((old) => (played.has(old.table) ? { ...old, played: true } : old)),
  );
}
