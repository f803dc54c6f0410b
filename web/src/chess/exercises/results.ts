// How each person has fared at the puzzles, and so how hard the next should be.
import { facts } from "../../kit/household/kept";

/** A puzzle that went wrong, or needed a hint, has a fact for that, and another if it is solved. */
export const results = facts<{ puzzle: string; solved: boolean; difficulty?: number }>(
  "chess-puzzle",
);

export const difficulties = [1, 2, 3];

/** A success earns one point and a failure costs two, which holds a solver at two in three. */
const failureCost = 2;
const pointsToMove = 4;

export function solvedIds(person?: string): ReadonlySet<string> {
  return new Set(results.of(person).flatMap(({ puzzle, solved }) => (solved ? puzzle : [])));
}

/** Only a first try tells how good a solver is. */
export function firstTries(person?: string) {
  const seen = new Set<string>();
  return results.of(person).filter(({ puzzle }) => !seen.has(puzzle) && seen.add(puzzle));
}

export function suitedDifficulty(person?: string): number {
  let [level, points] = [1, 0];
  for (const { solved, difficulty } of firstTries(person)) {
    // Solving an easier one, or failing a harder, is no news.
    if (!difficulty || (solved ? difficulty < level : difficulty > level)) continue;
    points += solved ? 1 : -failureCost;
    if (Math.abs(points) < pointsToMove) continue;
    level = Math.min(Math.max(level + Math.sign(points), 1), difficulties.length);
    points = 0;
  }
  return level;
}
