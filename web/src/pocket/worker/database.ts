// The store's keys and values: all in memory, and written to IndexedDB a batch at a time.
import { deflateSync, inflateSync } from "fflate";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

type Kept = Uint8Array | { deflated: Uint8Array };

interface Schema extends DBSchema {
  values: { key: string; value: Kept };
  /** `revision` counts the batches. `reserve` is room held back, so that a full store can erase. */
  notes: { key: "revision" | "reserve" | "probe"; value: number | Uint8Array };
}

const formatVersion = 1;
const deflateFrom = 2048;

/** Random, so that it cannot be compressed. */
const filler = () => crypto.getRandomValues(new Uint8Array(1 << 16));

export class Database {
  private changes = new Map<string, Kept | null>();

  private constructor(
    private readonly database: IDBPDatabase<Schema>,
    private readonly values: Map<string, Kept>,
    private revision: number,
  ) {}

  static async open(): Promise<Database> {
    const database = await openDB<Schema>("parlour", formatVersion, {
      upgrade(empty) {
        empty.createObjectStore("values");
        void empty.createObjectStore("notes").put(filler(), "reserve");
      },
      blocking: () => database.close(),
    });
    const reading = database.transaction(["values", "notes"]);
    const [keys, values, revision] = await Promise.all([
      reading.objectStore("values").getAllKeys(),
      reading.objectStore("values").getAll(),
      reading.objectStore("notes").get("revision"),
    ]);
    const all = new Map(values.map((value, at) => [keys[at] ?? "", value]));
    return new Database(database, all, Number(revision ?? 0));
  }

  keys(): string[] {
    return [...this.values.keys()];
  }

  get(key: string): Uint8Array | undefined {
    const kept = this.values.get(key);
    return kept && "deflated" in kept ? inflateSync(kept.deflated) : kept;
  }

  set(key: string, value: Uint8Array): void {
    const kept = value.length < deflateFrom ? value : { deflated: deflateSync(value) };
    this.values.set(key, kept);
    this.changes.set(key, kept);
  }

  remove(key: string): void {
    this.values.delete(key);
    this.changes.set(key, null);
  }

  get hasChanges(): boolean {
    return this.changes.size > 0;
  }

  /**
   * Writes every change so far, or none. False if another tab has written since this one read.
   * After that or a failure, memory is ahead of the disk, and must be read again.
   */
  async commit(): Promise<boolean> {
    const changes = this.changes;
    this.changes = new Map();
    const writing = this.database.transaction(["values", "notes"], "readwrite", {
      durability: "strict",
    });
    const [values, notes] = [writing.objectStore("values"), writing.objectStore("notes")];
    const write = async () => {
      if (((await notes.get("revision")) ?? 0) !== this.revision) return false;
      try {
        const all = [...changes].map(([key, kept]) =>
          kept ? values.put(kept, key) : values.delete(key),
        );
        await Promise.all([...all, notes.put(++this.revision, "revision")]);
      } catch (error) {
        // A request that fails ends the transaction, but one that cannot be made does not.
        writing.abort();
        throw error;
      }
      return true;
    };
    return (await Promise.all([write(), writing.done]))[0];
  }

  /** For a full store. It gives up its reserve, and tells whether there is room for two now. */
  async findRoom(): Promise<boolean> {
    try {
      await this.database.delete("notes", "reserve");
      const { store, done } = this.database.transaction("notes", "readwrite");
      await Promise.all([done, store.put(filler(), "reserve"), store.put(filler(), "probe")]);
      await this.database.delete("notes", "probe");
      return true;
    } catch {
      return false;
    }
  }
}
