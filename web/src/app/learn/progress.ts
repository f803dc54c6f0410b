// Which tasks each name has done on this device.
import type { GameCard } from "../../kit/contract";
import { holdsProgress, learner, learnerKey } from "../../kit/learner";
import { stored } from "../../kit/storage";
import type { Course, Lesson, Task } from "./course";

interface Progress {
  learner: string;
  /** Each is GAME/LESSON/TASK, so that lessons can be added or put in another order. */
  done: readonly string[];
}

const kept = stored<readonly Progress[]>("lessons", 1, []);
holdsProgress(kept, (all, key) => all.filter((progress) => progress.learner !== key));

const nameOf = (card: GameCard, lesson: Lesson, task: Task) => `${card.id}/${lesson.id}/${task.id}`;

const isLearners = (progress: Progress) => progress.learner === learnerKey(learner.value);

export function isDone(card: GameCard, lesson: Lesson, task: Task): boolean {
  return kept.value.find(isLearners)?.done.includes(nameOf(card, lesson, task)) ?? false;
}

export function markDone(card: GameCard, lesson: Lesson, task: Task): void {
  kept.update((all) => {
    const done = new Set(all.find(isLearners)?.done).add(nameOf(card, lesson, task));
    const others = all.filter((progress) => !isLearners(progress));
    return [...others, { learner: learnerKey(learner.value), done: [...done] }];
  });
}

const guests = (all: readonly Progress[]) => all.find((progress) => progress.learner === "");

/** Someone who began as a guest, and has since given a name, may want their ticks back. */
export const mayClaimGuests = (): boolean =>
  guests(kept.value) !== undefined && !kept.value.some(isLearners);

export function claimGuests(): void {
  if (!mayClaimGuests()) return;
  kept.update((all) =>
    all.map((progress) =>
      progress === guests(all) ? { ...progress, learner: learnerKey(learner.value) } : progress,
    ),
  );
}

export function countDone(card: GameCard, lesson: Lesson): number {
  return lesson.tasks.filter((task) => isDone(card, lesson, task)).length;
}

export function unfinished({ card, lessons }: Course): Lesson[] {
  return lessons.filter((lesson) => countDone(card, lesson) < lesson.tasks.length);
}
