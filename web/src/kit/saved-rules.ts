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

export function savedRules(game: string): readonly SavedRules[] {
  return saved.all.value.filter((entry) => entry.game === game);
}

export function forgetRules(game: string, name: string): void {
  saved.set(`${game}/${name}`, null);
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

/** The name itself if it is free, or else with the first number that is. */
export function unusedName(game: string, name: string): string {
  const taken = new Set(savedRules(game).map((entry) => entry.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) {
    const ending = ` ${number}`;
    candidate = [...name].slice(0, longestName - ending.length).join("") + ending;
  }
  return candidate;
}

/** Replaces any of the same name. `useSavedRules` asks first. */
export function saveRules(entry: SavedRules): void {
  saved.set(`${entry.game}/${entry.name}`, entry);
}
