// The household's people, and which of them is playing or learning on this device.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Reply } from "../api";
import { randomHex } from "../random";
import { stored } from "../storage";

export interface Person {
  id: string;
  name: string;
  face: string;
  /** A BCP 47 tag, or null for the device's. */
  language: string | null;
}

const known = stored<readonly Person[]>("people", 1, []);
const chosen = stored<string | null>("chosen", 1, null);

export const people: ReadonlySignal<readonly Person[]> = known;

export function personOf(id: string | null | undefined): Person | undefined {
  return people.value.find((person) => person.id === id);
}

/** The same for one name however it is typed. */
export const nameKey = (name: string): string => name.normalize().trim().toLowerCase();

/** The one person with this name, if there is only one. */
export function personNamed(name: string): Person | undefined {
  const [found, other] = people.value.filter((person) => nameKey(person.name) === nameKey(name));
  return other ? undefined : found;
}

/** Null for a newcomer, who plays without a name. */
export const me = computed(() => personOf(chosen.value) ?? null);

/** Call it only for a tap on that person. */
export function choose(person: string): void {
  chosen.set(person);
}

export async function addPerson(wanted: Pick<Person, "name" | "face">): Promise<Reply<Person>> {
  const person = { ...wanted, id: randomHex(16), language: null };
  known.update((all) => [...all, person]);
  return { ok: true, ...person };
}
