// Values that this browser remembers, each with a format version.
import { type ReadonlySignal, signal } from "@preact/signals";

export interface Stored<T> extends ReadonlySignal<T> {
  set(value: T): void;
  /** Starts from what is in storage now, so that another tab's change is not lost. */
  update(change: (value: T) => T): void;
}

function read<T>(key: string, version: number): T | undefined {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? "null");
    return kept?.version === version ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, version: number, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version, value }));
    return true;
  } catch {
    return false;
  }
}

/** A signal that outlives the page and follows other tabs. Make each once, at a module's top. */
export function stored<T>(name: string, version: number, initial: T): Stored<T> {
  const key = `parlour.${name}`;
  const current = signal(read<T>(key, version) ?? initial);
  // Where storage is full or forbidden, the value lives on in memory.
  let kept = true;
  const set = (value: T) => {
    kept = write(key, version, value);
    current.value = value;
  };
  const update = (change: (value: T) => T) =>
    set(change((kept ? read<T>(key, version) : undefined) ?? current.peek()));
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key) current.value = read<T>(key, version) ?? initial;
  });
  return Object.assign(current, { set, update });
}
