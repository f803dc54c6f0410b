// The puzzles that Parlour ships, and which to set next.
import { service } from "../../kit/api";
import { sayWords, type Words } from "../../kit/words";
import type { Line, Move } from "../api";
import { adviceOf, type Explanation } from "../coach/remarks";
import { say } from "../say";
import { practised } from "./practice";
import { firstTries, results, solvedIds, suitedDifficulty } from "./results";
import type { Exercise, Outcome } from "./solving";

type Sentence = Words & { text: string };

export interface Puzzle {
  id: string;
  fen: string;
  last: Move | null;
  goal: Sentence;
  themes: readonly string[];
  difficulty: number;
  solution: Line;
}

export interface Collection {
  themes: readonly { theme: string }[];
  puzzles: readonly Puzzle[];
}

export function markSolved({ id, difficulty }: Puzzle): void {
  results.add({ puzzle: id, solved: true, difficulty }, undefined, id);
}

/** It comes back as practice. */
export function markFailed({ id, difficulty }: Puzzle): void {
  results.add({ puzzle: id, solved: false, difficulty });
  practised(id, false);
}

/**
 * A new puzzle as hard as suits the solver, on the theme that they fail most, but not the last
 * one's again. Ids bear no relation to themes, so their order mixes the rest.
 */
export function suitedPuzzle({ puzzles }: Collection, skipped: readonly Puzzle[] = []) {
  const themesOf = new Map(puzzles.map(({ id, themes }) => [id, themes]));
  const tries = firstTries();
  const weakness = new Map<string, number>();
  for (const { puzzle, solved } of tries) {
    for (const theme of themesOf.get(puzzle) ?? []) {
      weakness.set(theme, Math.max((weakness.get(theme) ?? 0) + (solved ? -1 : 2), 0));
    }
  }
  for (const theme of themesOf.get(tries.at(-1)?.puzzle ?? "") ?? []) weakness.set(theme, -1);
  const level = suitedDifficulty();
  const distance = ({ difficulty }: Puzzle) => Math.abs(difficulty - level);
  const need = ({ themes }: Puzzle) => Math.max(...themes.map((each) => weakness.get(each) ?? 0));
  const seen = new Set([...tries.map(({ puzzle }) => puzzle), ...skipped.map(({ id }) => id)]);
  return puzzles
    .filter(({ id }) => !seen.has(id))
    .sort((a, b) => distance(a) - distance(b) || need(b) - need(a) || a.id.localeCompare(b.id))[0];
}

/** The first that is unsolved after this one, going round. */
export function nextIn(set: readonly Puzzle[], after?: Puzzle): Puzzle | undefined {
  const place = after ? set.indexOf(after) : -1;
  const done = solvedIds();
  const onward = [...set.slice(place + 1), ...set.slice(0, Math.max(place, 0))];
  return onward.find(({ id }) => !done.has(id));
}

export function firstTheme({ themes }: Collection, puzzle: Puzzle): string | undefined {
  return themes.find(({ theme }) => puzzle.themes.includes(theme))?.theme;
}

export function exerciseOf(puzzle: Puzzle, theme: string | undefined): Exercise {
  const { id, fen, goal, solution } = puzzle;
  const attempt: Exercise["attempt"] = async (moves) => {
    type Tried = Omit<Outcome, "advice"> & { about: Sentence; why: Explanation | null };
    const tried = await service<Tried>("chess", "puzzle-try", { id, moves });
    if (!tried.ok) return tried;
    const about = { text: sayWords(tried.about, tried.about.text), shapes: [] };
    const advice = tried.why ? adviceOf(tried.why.reason) : about;
    if (!tried.solved || moves.length === 1) return { ...tried, advice };
    // It is the first move that is explained, and the board has moved on since.
    const params = { move: solution.san[0] ?? "", reason: advice.text };
    return { ...tried, advice: { text: say("chess.puzzles.key_move", params), shapes: [] } };
  };
  return {
    fen,
    rules: {},
    last: puzzle.last?.uci,
    goal: { text: sayWords(goal, goal.text), shapes: [] },
    idea: theme ? say("chess.puzzle.about", { value: theme }) : say("chess.exercise.idea"),
    solution,
    attempt,
  };
}
