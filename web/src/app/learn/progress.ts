// Which tasks each person has done, and which they have tried in vain.
import { facts } from "../../kit/household/kept";

type Named = { id: string };
type Lesson = Named & { tasks: readonly Named[] };

/** `task` is GAME/LESSON/TASK, so that lessons can be added or put in another order. */
export const attempts = facts<{ task: string; done: boolean }>("lesson");

const nameOf = (card: Named, lesson: Named, task: Named) => `${card.id}/${lesson.id}/${task.id}`;

/** By default, of whoever is learning. */
export function isDone(card: Named, lesson: Named, task: Named, person?: string): boolean {
  const name = nameOf(card, lesson, task);
  return attempts.of(person).some(({ task, done }) => done && task === name);
}

export function markDone(card: Named, lesson: Named, task: Named): void {
  const name = nameOf(card, lesson, task);
  attempts.add({ task: name, done: true }, undefined, name);
}

export function markTried(card: Named, lesson: Named, task: Named): void {
  if (!isDone(card, lesson, task)) attempts.add({ task: nameOf(card, lesson, task), done: false });
}

export function countDone(card: Named, lesson: Lesson, person?: string): number {
  return lesson.tasks.filter((task) => isDone(card, lesson, task, person)).length;
}

export function unfinished<L extends Lesson>(
  { card, lessons }: { card: Named; lessons: readonly L[] },
  person?: string,
): L[] {
  return lessons.filter((lesson) => countDone(card, lesson, person) < lesson.tasks.length);
}
