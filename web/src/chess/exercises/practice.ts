// What a person has got wrong, in games and in puzzles, and when each comes back.
// The home page loads it, so it stays small.
import { type Fact, facts } from "../../kit/household/kept";
import type { Move, Rules } from "../api";

export interface Mistake {
  fen: string;
  rules: Partial<Rules>;
  /** The move that led here, in UCI. */
  last?: string | undefined;
  played: Move;
  better: Move;
}

interface Schedule {
  /** How many times running it has been put right unaided. */
  streak: number;
  /** When it comes back; null once it is learnt. */
  due: number | null;
}

/** `item` is a mistake's position, or a puzzle's id. */
export type Kept = Schedule & { item: string; mistake?: Mistake | undefined };

/** It was got wrong or right. One that was practised before there were facts has its `schedule`. */
type Practised = { item: string; right: boolean; mistake?: Mistake; schedule?: Schedule };

export const practice = facts<Practised>("chess-practice");

/** The wait before each return. After the last, a mistake is learnt. */
const daysBetween = [1, 3, 7, 21];

/** From the start of that day, so that a game after supper is ready the next morning. */
function scheduled(streak: number, at: number): Schedule {
  const days = daysBetween[streak];
  if (days === undefined) return { streak, due: null };
  const day = new Date(at);
  return { streak, due: +new Date(day.getFullYear(), day.getMonth(), day.getDate() + days) };
}

/** Getting it wrong starts the waits again. Getting it right early proves nothing. */
function after(old: Schedule | undefined, { right, at, schedule }: Fact<Practised>) {
  if (!right) return schedule ?? scheduled(0, at);
  return old && (old.due ?? Infinity) <= at ? scheduled(old.streak + 1, at) : old;
}

/** By default, of whoever is learning. The newest comes first. */
export function keptBy(person?: string): Kept[] {
  const kept = new Map<string, Kept>();
  for (const fact of practice.of(person)) {
    const { item, mistake } = fact;
    const old = kept.get(item);
    // A second review of a game does not revive what has been learnt.
    const schedule = old && mistake ? old : after(old, fact);
    if (schedule) kept.set(item, { item, mistake, ...old, ...schedule });
  }
  return [...kept.values()].reverse();
}

export function hasKept(mistakes: readonly Mistake[], person?: string): boolean {
  const items = new Set(keptBy(person).map(({ item }) => item));
  return mistakes.every(({ fen }) => items.has(fen));
}

export function keep(mistakes: readonly Mistake[], person?: string): void {
  for (const mistake of [...mistakes].reverse()) {
    practice.add({ item: mistake.fen, right: false, mistake }, person, mistake.fen);
  }
}

export const isDue = ({ due }: Kept): boolean => due !== null && due <= Date.now();

export const countDue = (person?: string): number => keptBy(person).filter(isDue).length;
