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
  area: Area = "localStorage",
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
    retries.value = new Set(written ? others : [...others, retry]);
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
    unsaved.push(change);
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

/** Many values of one kind, each under a key of its own. Setting one to null removes it. */
export function storedById<T>(name: string, version: number) {
  const start = `${prefix}${name}.`;
  const members = signal<ReadonlyMap<string, Stored<T | null>>>(new Map());
  function at(id: string): Stored<T | null> {
    const known = members.peek().get(id);
    if (known) return known;
    const member = stored<T | null>(`${name}.${id}`, version, null);
    members.value = new Map(members.peek()).set(id, member);
    return member;
  }
  function discover(): void {
    for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
      if (key.startsWith(start)) at(key.slice(start.length));
    }
  }
  discover();
  for (const type of ["storage", "pageshow"]) globalThis.addEventListener?.(type, discover);
  const all = computed(() =>
    [...members.value].flatMap(([id, { value }]) => (value ? [{ ...value, id }] : [])),
  );
  return { at, all };
}
