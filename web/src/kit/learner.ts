// Who is learning on this device. Progress is kept for each name.
import { computed } from "@preact/signals";
import { knownNames } from "./names";
import { type Stored, stored } from "./storage";

const chosen = stored<string | null>("learner", 1, null);

/** "" for someone who has given no name. Until one is chosen, it is whoever played last. */
export const learner = computed(() => chosen.value ?? knownNames.value[0] ?? "");

export const chooseLearner = chosen.set;

/** The same for one name however it is typed. */
export const learnerKey = (name: string): string => name.trim().toLowerCase();

const progress: { has(key: string): boolean; remove(key: string): void }[] = [];

/** Has a name's progress go when the name does. Call it from a module that every page loads. */
export function holdsProgress<T>(store: Stored<T>, without: (all: T, key: string) => T): void {
  progress.push({
    has: (key) => JSON.stringify(without(store.peek(), key)) !== JSON.stringify(store.peek()),
    remove: (key) => store.update((all) => without(all, key)),
  });
}

/** Another spelling that stays in the list keeps it. */
function progressOf(name: string) {
  const key = learnerKey(name);
  const isShared = knownNames.peek().some((other) => other !== name && learnerKey(other) === key);
  return isShared ? [] : progress.filter(({ has }) => has(key));
}

export const hasProgress = (name: string): boolean => progressOf(name).length > 0;

export function removeName(name: string): void {
  for (const { remove } of progressOf(name)) remove(learnerKey(name));
  knownNames.update((known) => known.filter((other) => other !== name));
  if (chosen.peek() === name) chosen.set(null);
}
