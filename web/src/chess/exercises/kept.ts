// Each name's mistakes and solved puzzles. The home page loads them, so this stays small.

import { holdsProgress, learnerKey } from "../../kit/learner";
import { stored } from "../../kit/storage";
import type { Move, Rules } from "../api";

export interface Mistake {
  fen: string;
  rules: Partial<Rules>;
  /** The move that led here, in UCI. */
  last?: string | undefined;
  played: Move;
  better: Move;
}

export interface Kept extends Mistake {
  /** How many times running it has been put right unaided. */
  streak: number;
  /** When it comes back; null once it is learnt. */
  due: number | null;
}

/** The name that was added to last comes first, and so does each name's newest mistake. */
export const kept = stored<readonly { name: string; mistakes: readonly Kept[] }[]>(
  "chess-practice",
  1,
  [],
);
holdsProgress(kept, (all, key) => all.filter(({ name }) => learnerKey(name) !== key));

/** Ids, by name. */
export const solved = stored<readonly (readonly [string, readonly string[]])[]>(
  "chess-puzzles",
  1,
  [],
);
holdsProgress(solved, (all, key) => all.filter(([name]) => name !== key));

export const isDue = ({ due }: Kept): boolean => due !== null && due <= Date.now();

export const countDue = (): number =>
  kept.value.flatMap(({ mistakes }) => mistakes).filter(isDue).length;
