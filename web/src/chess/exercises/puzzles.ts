// The puzzles that Parlour ships, and who has solved which.
import { service } from "../../kit/api";
import { learner, learnerKey } from "../../kit/learner";
import { sayWords, type Words } from "../../kit/words";
import type { Line, Move } from "../api";
import { adviceOf, type Explanation } from "../coach/remarks";
import { say } from "../say";
import { solved } from "./kept";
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

export function solvedIds(): ReadonlySet<string> {
  return new Set(new Map(solved.value).get(learnerKey(learner.value)));
}

export function markSolved(id: string): void {
  const name = learnerKey(learner.value);
  solved.update((before) => {
    const all = new Map(before);
    return [...all.set(name, [...new Set([...(all.get(name) ?? []), id])])];
  });
}

/** The first that is unsolved after this one, going round. */
export function nextIn(set: readonly Puzzle[], after?: Puzzle): Puzzle | undefined {
  const place = after ? set.indexOf(after) : -1;
  const done = solvedIds();
  const onward = [...set.slice(place + 1), ...set.slice(0, Math.max(place, 0))];
  return onward.find(({ id }) => !done.has(id));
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
