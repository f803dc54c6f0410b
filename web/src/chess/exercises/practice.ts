// What a person has got wrong, in games and in puzzles, and when each comes back.
// The home page loads it, so it stays small.
import { facts } from "../../kit/household/kept";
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

/** The latest for an item stands. The first for a mistake describes it. */
const practice = facts<{ item: string; schedule: Schedule; mistake?: Mistake }>("chess-practice");

/** The wait before each return. After the last, a mistake is learnt. */
const daysBetween = [1, 3, 7, 21];

/** From the start of that day, so that a game after supper is ready the next morning. */
function scheduled(streak: number): Schedule {
  const days = daysBetween[streak];
  if (days === undefined) return { streak, due: null };
  const day = new Date();
  return { streak, due: +new Date(day.getFullYear(), day.getMonth(), day.getDate() + days) };
}

/** By default, of whoever is learning. The newest comes first. */
export function keptBy(person?: string): Kept[] {
  const kept = new Map<string, Kept>();
  for (const { item, mistake, schedule } of practice.of(person)) {
    const old = kept.get(item);
    // A second review of a game does not revive what has been learnt.
    if (!(old && mistake)) kept.set(item, { item, mistake, ...old, ...schedule });
  }
  return [...kept.values()].reverse();
}

export function hasKept(mistakes: readonly Mistake[], person?: string): boolean {
  const items = new Set(keptBy(person).map(({ item }) => item));
  return mistakes.every(({ fen }) => items.has(fen));
}

export function keep(mistakes: readonly Mistake[], person?: string): void {
  for (const mistake of [...mistakes].reverse()) {
    practice.add({ item: mistake.fen, schedule: scheduled(0), mistake }, person, mistake.fen);
  }
}

/** Getting it wrong starts the waits again. Getting it right early proves nothing. */
export function practised(item: string, right: boolean, person?: string): void {
  const old = keptBy(person).find((kept) => kept.item === item);
  if (!right) practice.add({ item, schedule: scheduled(0) }, person);
  else if (old && isDue(old)) practice.add({ item, schedule: scheduled(old.streak + 1) }, person);
}

export const isDue = ({ due }: Kept): boolean => due !== null && due <= Date.now();

export const countDue = (person?: string): number => keptBy(person).filter(isDue).length;
