// What the household keeps: values, of which the latest stands, and facts, which are only added to.
// Make each once, at a module's top.
import { computed, type ReadonlySignal } from "@preact/signals";
import { randomHex } from "../random";
import type { Stored } from "../storage";
import {
  type Area,
  type Entry,
  entriesOf,
  hearOtherTabs,
  type Note,
  record,
  signed,
} from "./facts";
import { ensureMe, me, onlyPerson } from "./people";

/** Null is the household. One person's device may not change that, and keeps its changes as theirs. */
const writer = (person: string | null) => person ?? onlyPerson.peek();

function read(person: string | null, area: Area) {
  const own = person === null && onlyPerson.value;
  return own ? { ...entriesOf(null, area), ...entriesOf(own, area) } : entriesOf(person, area);
}

/** Those under a prefix that are not deleted, the oldest first. */
function listed(person: string | null, area: Area, name: string): [string, Entry][] {
  const prefix = `${area}/${name}/`;
  return Object.entries(read(person, area))
    .filter(([key, { value }]) => key.startsWith(prefix) && value !== null)
    .map(([key, entry]): [string, Entry] => [key.slice(prefix.length), entry])
    .sort(([, a], [, b]) => a.at - b.at);
}

export interface Personal<T> extends Stored<T> {
  /** Null is a newcomer, whose values the household holds. */
  of(person: string | null): T;
  setFor(person: string | null, value: T): void;
}

function kept<T>(name: string, initial: T, owner: () => string | null): Personal<T> {
  const key = `setting/${name}` as const;
  const of = (person: string | null) => (read(person, "setting")[key]?.value ?? initial) as T;
  const setFor = (person: string | null, value: T) =>
    record([{ person: writer(person), key, value }]);
  const current = computed(() => of(owner()));
  const set = (value: T) => setFor(owner(), value);
  const update = (change: (value: T) => T) => {
    hearOtherTabs();
    set(change(current.peek()));
  };
  return Object.assign(current, { of, setFor, set, update, refresh: hearOtherTabs });
}

/** A value of whoever is playing or learning. */
export function personal<T>(name: string, initial: T): Personal<T> {
  return kept(name, initial, () => me.value?.id ?? null);
}

/** A value of the whole household. */
export function shared<T>(name: string, initial: T): Stored<T> {
  return kept(name, initial, () => null);
}

/** Many of the household's values, of one kind. Two devices may change different ones at once. */
export function sharedById<T>(name: string) {
  return {
    all: computed(() =>
      listed(null, "setting", name).map(([id, { value }]) => ({ id, value: value as T })),
    ),
    /** Null removes it. */
    set: (id: string, value: T | null) =>
      record([{ person: writer(null), key: `setting/${name}/${id}`, value }]),
    refresh: hearOtherTabs,
  };
}

/** A newcomer's choices go with them when they become a person, but for the seats that they filled. */
export function inheritSettings(person: string): void {
  const isPersonal = (key: string) => key.split("/").length === 2 && key !== "setting/setup";
  const own = Object.entries(entriesOf(null, "setting")).filter(([key]) => isPersonal(key));
  record(
    own.map(([key, { value }]) => ({ person, key: key as `setting/${string}`, value, once: true })),
  );
}

function myId(): string {
  const isNew = me.peek() === null;
  const id = ensureMe();
  if (isNew) inheritSettings(id);
  return id;
}

export type Fact<T> = T & { at: number };

export interface Facts<T> {
  /** The beginning of each one's key. */
  prefix: `progress/${string}/`;
  /** The oldest first; by default, of whoever is playing or learning. A component follows them. */
  of(person?: string | null): readonly Fact<T>[];
  /** Null is the household itself. Of a person's facts with the same `once`, the first stands. */
  add(fact: T, person?: string | null, once?: string): void;
}

let lastMoment = 0;

/** One kind of a person's progress. What two devices add at once is all kept. */
export function facts<T extends object>(kind: string): Facts<T> {
  const prefix = `progress/${kind}/` as const;
  const lists = new Map<string | null, ReadonlySignal<readonly Fact<T>[]>>();
  const listOf = (person: string | null) =>
    computed(() =>
      listed(person, "progress", kind).map(([, { value, at }]) => ({ ...(value as T), at })),
    );
  function of(given?: string | null) {
    const person = given === undefined ? me.value?.id : given;
    if (person === undefined) return [];
    // Asking for them is what keeps them fresh, and a list that has not changed does not ask.
    entriesOf(person, "progress");
    const list = lists.get(person) ?? listOf(person);
    lists.set(person, list);
    return list.value;
  }
  function add(value: T, person: string | null = myId(), once?: string) {
    // Facts are put in order by their moments, so no two share one.
    lastMoment = Math.max(Date.now(), lastMoment + 1);
    const key = `${prefix}${once ?? randomHex(8)}` as const;
    record([{ person: writer(person), key, value, at: lastMoment, once: once !== undefined }]);
  }
  return { prefix, of, add };
}

/** Large things that whoever is playing has written, which are fetched only when they are wanted. */
export function notes<T>(kind: string) {
  const all = computed(() => {
    const found = me.value ? listed(me.value.id, "note", kind) : [];
    return new Map(found.map(([id, { value }]) => [id, (value as Note<T>).note]));
  });
  /** Null deletes it. */
  function set(id: string, note: T | null): void {
    const value = note && signed(note);
    record([{ person: myId(), key: `note/${kind}/${id}`, value }]);
  }
  return { all, set, refresh: hearOtherTabs };
}
