// Rules that a family has named. They appear among that game's presets.

import { shared, sharedById } from "./household/kept";
import { canonicalJson } from "./json";
import { longestName } from "./protocol";

export interface SavedRules {
  game: string;
  name: string;
  rules: object;
}

/** By game, the rules of the latest that anyone in the household began. */
export const lastRules = shared<Readonly<Record<string, object>>>("last-rules", {});

const saved = sharedById<SavedRules>("rules");

const idOf = ({ game, name }: Omit<SavedRules, "rules">) => `${game}/${name}`;

/** The name itself if it is free, or else with the first number that is. */
function numbered(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) {
    const ending = ` ${number}`;
    candidate = [...name].slice(0, longestName - ending.length).join("") + ending;
  }
  return candidate;
}

/** Where two households have become one, both their rules of one name are kept. One gets a number. */
function listOf(game: string) {
  const all = saved.all.value.filter(({ value }) => value.game === game);
  const isOwn = ({ id, value }: (typeof all)[number]) => id === idOf(value);
  const taken = new Set(all.filter(isOwn).map(({ value }) => value.name));
  return all.map((entry) => {
    if (isOwn(entry)) return entry;
    const name = numbered(entry.value.name, taken);
    taken.add(name);
    return { ...entry, value: { ...entry.value, name } };
  });
}

export function savedRules(game: string): readonly SavedRules[] {
  return listOf(game).map(({ value }) => value);
}

export function forgetRules(game: string, name: string): void {
  const found = listOf(game).find(({ value }) => value.name === name);
  if (found) saved.set(found.id, null);
}

export const sameRules = (a: object, b: object): boolean => canonicalJson(a) === canonicalJson(b);

/** The family's name for these rules, if it has one. `fitted` gives saved rules this game's board. */
export function nameOfRules(game: string, rules: object, fitted = (saved: object) => saved) {
  return savedRules(game)
    .filter((entry) => sameRules(fitted(entry.rules), rules))
    .at(-1)?.name;
}

/** Whether saving these would replace other rules, perhaps just saved in another tab. */
export function clashes({ game, name, rules }: SavedRules): boolean {
  saved.refresh();
  return savedRules(game).some((entry) => entry.name === name && !sameRules(entry.rules, rules));
}

export function unusedName(game: string, name: string): string {
  return numbered(name, new Set(savedRules(game).map((entry) => entry.name)));
}

/** Replaces any of the same name. `useSavedRules` asks first. */
export function saveRules(entry: SavedRules): void {
  forgetRules(entry.game, entry.name);
  saved.set(idOf(entry), entry);
}
