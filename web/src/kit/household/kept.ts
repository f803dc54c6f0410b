// What the household keeps: values, of which the latest stands, and facts, which are only added to.
import { computed } from "@preact/signals";
import { type Stored, stored } from "../storage";
import { me } from "./people";

export interface Personal<T> extends Stored<T> {
  of(person: string): T;
  setFor(person: string, value: T): void;
}

/** A value of whoever is playing or learning. Make each once, at a module's top. */
export function personal<T>(key: string, initial: T): Personal<T> {
  const all = stored<Readonly<Record<string, T>>>(`personal.${key}`, 1, {});
  const of = (person: string) => all.value[person] ?? initial;
  const setFor = (person: string, value: T) => all.update((old) => ({ ...old, [person]: value }));
  const mine = computed(() => of(me.value?.id ?? ""));
  const set = (value: T) => setFor(me.peek()?.id ?? "", value);
  const update = (change: (value: T) => T) => set(change(mine.peek()));
  return Object.assign(mine, { of, setFor, set, update, refresh: all.refresh });
}

/** A value of the whole household. */
export function shared<T>(key: string, initial: T): Stored<T> {
  return stored(key, 1, initial);
}

export type Fact<T> = T & { at: number };

export interface Facts<T> {
  /** The oldest first; by default, of whoever is playing or learning. A component follows them. */
  of(person?: string | null): readonly Fact<T>[];
  /** Null is the household itself. Of a person's facts with the same `once`, the first stands. */
  add(fact: T, person?: string | null, once?: string): void;
}

/** One kind of a person's progress. What two devices add at once is all kept. */
export function facts<T extends object>(kind: string): Facts<T> {
  const all = personal<readonly (Fact<T> & { once?: string | undefined })[]>(kind, []);
  const of = (person: string | null = me.value?.id ?? "") => all.of(person ?? "");
  const add = (fact: T, person: string | null = me.peek()?.id ?? "", once?: string) => {
    if (once && of(person).some((old) => old.once === once)) return;
    all.setFor(person ?? "", [...of(person), { ...fact, at: Date.now(), once }]);
  };
  return { of, add };
}
