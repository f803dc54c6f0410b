// Rules that a family has named. They appear among that game's presets.
import { stored } from "./storage";

export interface SavedRules {
  game: string;
  name: string;
  rules: object;
}

const saved = stored<readonly SavedRules[]>("rules", 1, []);

export function savedRules(game: string): readonly SavedRules[] {
  return saved.value.filter((entry) => entry.game === game);
}

export function forgetRules(game: string, name: string): void {
  saved.update((all) => all.filter((entry) => entry.game !== game || entry.name !== name));
}

/** Replaces any of the same name. */
export function saveRules(entry: SavedRules): void {
  forgetRules(entry.game, entry.name);
  saved.update((all) => [...all, entry]);
}
