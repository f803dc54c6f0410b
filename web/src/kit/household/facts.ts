// This device's copy of the household's facts. A change shows at once, waits in the browser's storage
// until the server has it, and so outlasts an outage and reaches the other tabs.
import { batch, computed, type Signal, signal } from "@preact/signals";
import { isTemporary, type Reply } from "../api";
import { canonicalJson } from "../json";
import { randomHex } from "../random";
import { cached, stored } from "../storage";
import { callHousehold, query } from "./calls";
import { householdId } from "./device";
import { household, me, onlyPerson, people, refreshHousehold, sendNewcomer } from "./people";

/** The first part of a key. Each is fetched by itself, since notes are large and seldom wanted. */
export type Area = "setting" | "progress" | "note";

export interface Entry {
  /** Null once it is deleted. */
  value: unknown;
  at: number;
}

export type Entries = Readonly<Record<string, Entry>>;

/** The facts of one person, or with null the household's, in one area. */
interface Book {
  name: string;
  person: string | null;
  area: Area;
  entries: Signal<Entries>;
  /** How far the server has been read, and when that was last asked for. */
  version?: number | undefined;
  wanted: number;
}

interface Change extends Entry {
  id: string;
  /** Null if it was made before there was one. */
  household: string | null;
  person: string | null;
  key: string;
  /** It gives way to anything that the server has under its key. */
  once?: boolean;
  /** The `at` of the server's fact that it replaces. */
  replaces: number;
  /** Why the server will not have it. */
  refusal?: string;
}

const refreshMillis = 15_000;
const retryMillis = 2_000;
/** Typing and dragging make many changes in a row. */
const gatherMillis = 300;
const batchLength = 150_000;

const outbox = stored<readonly Change[] | null>("unsent", 1, null);
const copies = cached<{ household: string | null; books: Record<string, Entries> } | null>(
  "facts",
  null,
);
const books = new Map<string, Book>();
const stale = new Set<Book>();

const unsent = computed(() =>
  (outbox.value ?? []).filter((change) => [null, householdId.value].includes(change.household)),
);

/** Why something that was made here cannot be kept, if so. */
export const refusedChange = computed(() => unsent.value.find(({ refusal }) => refusal)?.refusal);

function changeOutbox(change: (all: readonly Change[]) => readonly Change[]): void {
  outbox.update((all) => {
    const changed = change(all ?? []);
    return changed.length > 0 ? changed : null;
  });
}

function drop(changes: readonly Change[]): void {
  const ids = new Set(changes.map(({ id }) => id));
  if (ids.size > 0) changeOutbox((all) => all.filter(({ id }) => !ids.has(id)));
}

function copyOf(name: string): Entries {
  const copy = copies.peek();
  return (copy?.household === householdId.peek() && copy.books[name]) || {};
}

function bookOf(person: string | null, area: Area): Book {
  const name = `${person ?? ""}/${area}`;
  const book = books.get(name) ?? { name, person, area, entries: signal(copyOf(name)), wanted: 0 };
  books.set(name, book);
  return book;
}

const bookFor = ({ person, key }: Change) => bookOf(person, key.split("/")[0] as Area);
const unsentIn = (book: Book) => unsent.peek().filter((change) => bookFor(change) === book);

/** An equal value stays the same object, so that its readers see no change. */
function take(book: Book, taken: Entries, from = book.entries.peek()): void {
  const before = book.entries.peek();
  const after = { ...from };
  for (const [key, { value, at }] of Object.entries(taken)) {
    const old = before[key];
    const isSame =
      old && (old.value === value || canonicalJson(old.value) === canonicalJson(value));
    after[key] = !isSame ? { value, at } : old.at === at ? old : { value: old.value, at };
  }
  const keys = Object.keys({ ...before, ...after });
  if (keys.some((key) => before[key] !== after[key])) book.entries.value = after;
}

const entriesIn = (changes: readonly Change[]): Entries =>
  Object.fromEntries(changes.map((change) => [change.key, change]));

function showUnsent(): void {
  for (const book of new Set(unsent.peek().map(bookFor))) take(book, entriesIn(unsentIn(book)));
}

/** What the server says, but for the keys under which a change is still on its way. */
function takeFromServer(book: Book, told: Entries, isWhole = false): void {
  take(book, { ...told, ...entriesIn(unsentIn(book)) }, isWhole ? {} : undefined);
  const kept = [null, me.peek()?.id ?? null].flatMap((person) => [
    bookOf(person, "setting"),
    bookOf(person, "progress"),
  ]);
  if (!kept.includes(book) || (!isWhole && Object.keys(told).length === 0)) return;
  const copied = Object.fromEntries(kept.map(({ name, entries }) => [name, entries.peek()]));
  copies.set({ household: householdId.peek(), books: copied });
}

function want(book: Book): void {
  if (book.person && book.person !== (onlyPerson.peek() ?? book.person)) return;
  book.wanted = Date.now();
  stale.add(book);
  if (householdId.peek()) syncSoon(0);
}

/** What is known now. A component follows it, and it is fetched if it may be out of date. */
export function entriesOf(person: string | null, area: Area): Entries {
  const book = bookOf(person, area);
  if (Date.now() - book.wanted > refreshMillis) want(book);
  return book.entries.value;
}

export interface NewFact {
  person: string | null;
  key: `${Area}/${string}`;
  value: unknown;
  /** By default, now. */
  at?: number;
  /** Nothing changes if there is already a fact under its key. */
  once?: boolean;
}

export function record(facts: readonly NewFact[]): void {
  outbox.refresh();
  const place = ({ person, key }: Pick<Change, "person" | "key">) => `${person}/${key}`;
  const waiting = new Map(unsent.peek().map((change) => [place(change), change]));
  const changes = facts.flatMap((fact): Change[] => {
    const old = bookOf(fact.person, fact.key.split("/")[0] as Area).entries.peek()[fact.key];
    if (fact.once && old) return [];
    // The later fact stands, and this device's clock may be behind another's.
    const at = Math.max(fact.at ?? Date.now(), (old?.at ?? 0) + 1);
    const replaces = waiting.get(place(fact))?.replaces ?? old?.at ?? 0;
    return [{ ...fact, at, replaces, id: randomHex(8), household: householdId.peek() }];
  });
  if (changes.length === 0) return;
  const replaced = new Set(changes.map((change) => waiting.get(place(change))?.id));
  batch(() => {
    changeOutbox((all) => [...all.filter(({ id }) => !replaced.has(id)), ...changes]);
    // Not left to the subscription: in a caller's batch, others' effects could run first and read the old.
    showUnsent();
  });
  syncSoon(changes.some(({ key }) => key.startsWith("progress/")) ? 0 : gatherMillis);
}

/** A note says which browser wrote it. */
export type Note<T = unknown> = { by: string; note: T };

const writer = cached("writer", "");

export function signed<T>(note: T): Note<T> {
  if (!writer.peek()) writer.set(randomHex(8));
  return { by: writer.peek(), note };
}

/** Where two devices have changed one note at once, the other's is kept beside this one's. */
function keepClashingNotes(book: Book, told: Entries): void {
  for (const { id, key, replaces } of unsentIn(book)) {
    const { value, at = 0 } = told[key] ?? {};
    if (at <= replaces || (value as Note | null)?.by === writer.peek()) continue;
    const beside = `${key}-${at}` as NewFact["key"];
    if (value) record([{ person: book.person, key: beside, value, at, once: true }]);
    // The later fact stands, and this one may have been made first.
    const later = (change: Change) =>
      change.id === id ? { ...change, at: Math.max(change.at, at + 1), replaces: at } : change;
    changeOutbox((all) => all.map(later));
  }
}

const pathOf = ({ person }: Book) => (person ? `people/${person}/facts` : "facts");

/** This and `push` give false if they must be tried again. */
async function pull(book: Book): Promise<boolean> {
  type Page = { facts: Entries; version: number; more?: boolean };
  const from = householdId.peek();
  const told: Record<string, Entry> = {};
  let after = book.version;
  for (let more = true; more; ) {
    const page = await callHousehold<Page>(
      pathOf(book) + query({ prefix: `${book.area}/`, after }),
    );
    if (!page.ok) return !isTemporary(page.error);
    Object.assign(told, page.facts);
    [after, more] = [page.version, page.more ?? false];
  }
  if (from && from !== householdId.peek()) return true;
  drop(unsentIn(book).filter(({ once, key }) => once && key in told));
  if (book.area === "note") keepClashingNotes(book, told);
  takeFromServer(book, told, book.version === undefined);
  book.version = after;
  return true;
}

async function push(book: Book, changes: readonly Change[]): Promise<boolean> {
  const from = householdId.peek();
  const facts = Object.fromEntries(changes.map(({ key, value, at }) => [key, { value, at }]));
  const reply = await callHousehold<{ facts: Entries }>(pathOf(book), { body: { facts } });
  if (from !== householdId.peek()) return false;
  if (reply.ok || reply.error.code === "not_found") {
    // Not found, their person has been deleted.
    drop(changes);
    takeFromServer(book, reply.ok ? reply.facts : {});
    return true;
  }
  if (isTemporary(reply.error)) return false;
  const [only] = changes;
  if (changes.length > 1) {
    for (const change of changes) if (!(await push(book, [change]))) return false;
    return true;
  }
  const refusal = reply.error.message;
  changeOutbox((all) => all.map((each) => (each.id === only?.id ? { ...each, refusal } : each)));
  return true;
}

function batchesOf(changes: readonly Change[]): Change[][] {
  const batches: Change[][] = [];
  let room = 0;
  for (const change of changes) {
    const { length } = JSON.stringify(change);
    if (length > room) [batches[batches.length], room] = [[], batchLength];
    batches.at(-1)?.push(change);
    room -= length;
  }
  return batches;
}

async function syncBook(book: Book): Promise<boolean> {
  const isStale = stale.delete(book) || book.version === undefined || book.area === "note";
  if (isStale && !(await pull(book))) {
    stale.add(book);
    return false;
  }
  for (const some of batchesOf(unsentIn(book).filter(({ refusal }) => !refusal))) {
    if (!(await push(book, some))) return false;
  }
  return true;
}

async function syncOnce(): Promise<boolean> {
  const changed = () => unsent.peek().flatMap((change) => (change.refusal ? [] : bookFor(change)));
  if (!householdId.peek() && changed().length === 0) return true;
  if (!household.peek() && !(await refreshHousehold()).ok) return false;
  if (!(await sendNewcomer())) return false;
  const synced = await Promise.all([...new Set([...stale, ...changed()])].map(syncBook));
  return synced.every(Boolean);
}

let timer: ReturnType<typeof setTimeout> | undefined;
let latestSync = Promise.resolve(true);

/** Sends what is waiting, and fetches what is wanted. False if the server was not reached. */
export function sync(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  latestSync = latestSync.then(async () => {
    const reached = await syncOnce();
    if (!reached) syncSoon(retryMillis);
    return reached;
  });
  return latestSync;
}

function syncSoon(millis: number): void {
  if (millis === 0) clearTimeout(timer);
  if (millis === 0 || timer === undefined) timer = setTimeout(sync, millis);
}

/** Takes up what other tabs have recorded, for a page that may not have been told yet. */
export const hearOtherTabs = outbox.refresh;

/** After the server has moved facts about, as in a merge. */
export function fetchAllAgain(): Promise<boolean> {
  for (const book of books.values()) {
    book.version = undefined;
    book.wanted = 0;
  }
  wantOwn();
  return sync();
}

/** In one request, and not one for each person. */
export async function fetchEveryonesProgress(): Promise<Reply<object>> {
  await sync();
  const path = `progress${query({ prefix: "progress/" })}`;
  const reply = await callHousehold<{ people: Record<string, Entries> }>(path);
  if (!reply.ok) return reply;
  batch(() => {
    for (const { id } of people.peek()) {
      const book = bookOf(id, "progress");
      book.wanted = Date.now();
      takeFromServer(book, reply.people[id] ?? {});
    }
  });
  return reply;
}

function wantOwn(): void {
  for (const person of [null, me.peek()?.id ?? null]) {
    for (const area of ["setting", "progress"] as const) want(bookOf(person, area));
    const notes = books.get(`${person ?? ""}/note`);
    if (notes) want(notes);
  }
}

/** Keeps the copy up to date for as long as the page is open. */
export function followHousehold(): void {
  let shown = householdId.peek();
  householdId.subscribe((id) => {
    if (shown && id !== shown) {
      stale.clear();
      for (const book of books.values()) {
        Object.assign(book, { version: undefined, wanted: 0 });
        book.entries.value = copyOf(book.name);
      }
    }
    shown = id;
    if (id) wantOwn();
  });
  computed(() => me.value?.id).subscribe(wantOwn);
  unsent.subscribe(showUnsent);
  const refresh = () => {
    if (document.hidden || !householdId.peek()) return;
    void refreshHousehold();
    wantOwn();
  };
  // What was refused may find room now.
  if (refusedChange.peek()) changeOutbox((all) => all.map(({ refusal: _, ...change }) => change));
  if (unsent.peek().length > 0) syncSoon(0);
  refresh();
  setInterval(refresh, refreshMillis);
  document.addEventListener("visibilitychange", () => (document.hidden ? sync() : refresh()));
  addEventListener("storage", ({ key }) => key === "parlour.unsent" && wantOwn());
}
