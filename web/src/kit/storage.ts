// Values that this browser remembers, each with a format version.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

export interface Stored<T> extends ReadonlySignal<T> {
  set(value: T): void;
  /** Starts from what is in storage now, so that another tab's change is not lost. */
  update(change: (value: T) => T): void;
  /** Takes up another tab's change, for a page that may not have been told of it yet. */
  refresh(): void;
}

type Area = "localStorage" | "sessionStorage";

const prefix = "parlour.";

/** For each value that the browser has refused to store, the way to try again. */
const retries = signal<ReadonlySet<() => void>>(new Set());

export const hasUnsaved = computed(() => retries.value.size > 0);

/** True on first meeting data of another version, or data that is damaged. */
export const metUnreadable = signal(false);

/** A browser that forbids storage throws at any use of it. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function parse<T>(text: string, version: number): { value: T } | undefined {
  const kept = attempt(() => JSON.parse(text));
  return kept?.version === version && "value" in kept ? kept : undefined;
}

/**
 * A signal that outlives the page and follows other tabs; in `sessionStorage`, each tab has its
 * own. Make each once, at a module's top.
 */
export function stored<T>(
  name: string,
  version: number,
  initial: T,
  { area = "localStorage", isCache = false }: { area?: Area; isCache?: boolean } = {},
): Stored<T> {
  const current = signal(initial);
  const usualKey = prefix + name;
  /** What cannot be read is never written over. This version's value then goes beside it. */
  const spareKey = `${prefix}v${version}.${name}`;
  const read = (from: string) => attempt(() => globalThis[area].getItem(from)) ?? null;
  let key = usualKey;
  /** What was under the usual key and the spare one, when they were last read or written. */
  let seen = [null, null] as (string | null)[];
  /** Changes that are not stored yet, to be made again on top of another tab's. */
  let unsaved: ((value: T) => T)[] = [];

  function write(): boolean {
    const value = current.peek();
    const isEmpty = value === null && initial === null && key === usualKey;
    const text = isEmpty ? null : JSON.stringify({ version, value });
    const written = attempt(() => {
      if (text === null) globalThis[area].removeItem(key);
      else globalThis[area].setItem(key, text);
      seen[key === usualKey ? 0 : 1] = text;
      unsaved = [];
      return true;
    });
    const others = [...retries.peek()].filter((each) => each !== retry);
    retries.value = new Set(written || isCache ? others : [...others, retry]);
    return written ?? false;
  }

  function refresh(): void {
    const [usual, spare] = [read(usualKey), read(spareKey)];
    if (usual === seen[0] && spare === seen[1]) return;
    seen = [usual, spare];
    const readable = usual === null ? undefined : parse<T>(usual, version);
    key = readable || (usual === null && spare === null) ? usualKey : spareKey;
    if (key === spareKey && spare === null) {
      metUnreadable.value = true;
      write();
      return;
    }
    const kept = readable ?? parse<T>(spare ?? "", version) ?? { value: initial };
    current.value = unsaved.reduce((value, change) => change(value), kept.value);
  }

  function retry(): void {
    refresh();
    write();
  }

  function update(change: (value: T) => T): void {
    refresh();
    if (!isCache) unsaved.push(change);
    current.value = change(current.peek());
    // This change may have made room for others.
    if (write()) for (const each of retries.peek()) each();
  }

  function set(value: T): void {
    unsaved = [];
    update(() => value);
  }

  refresh();
  globalThis.addEventListener?.("storage", (event) => {
    if ([usualKey, spareKey, null].includes(event.key)) refresh();
  });
  // A page that Back brings out of the browser's cache has missed those events.
  globalThis.addEventListener?.("pageshow", refresh);
  return Object.assign(current, { set, update, refresh });
}

/** What this device can do without, so that nobody is warned if there is no room for it. */
export function cached<T>(name: string, initial: T, area: Area = "localStorage"): Stored<T> {
  return stored(`cache.${name}`, 1, initial, { area, isCache: true });
}
