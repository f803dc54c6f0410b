// The hand that shows a learner what to tap next.
import { useEffect, useState } from "preact/hooks";
import { forChild } from "../../kit/child";
import { Hand } from "../../kit/ui/hand";
import type { Outcome } from "./course";
import type { Exercise } from "./exercise";

/** How long a child may think before the hand comes unasked. */
const patienceMillis = 12_000;

function placesFor(exercise: Exercise, { answer, steps, said }: Outcome): readonly string[] {
  const { course, task } = exercise.assignment;
  const [step] = steps;
  // The server says something only when it had to go back to the start.
  if (said.length > 0) return [".lesson-again"];
  if (task.manner === "write") return [];
  if (task.manner === "choose") return [`[data-choice="${answer}"]`];
  if (task.manner === "face") return [`.face-picker [aria-label="${step?.dice[0]}"]`];
  if (step?.kind === "roll") return [".lesson-roll"];
  return course.own.handAt?.(answer, step?.effects ?? []) ?? [];
}

function NextTap({ exercise }: { exercise: Exercise }) {
  const [places, setPlaces] = useState<readonly string[]>([]);
  useEffect(() => {
    void exercise.rightAnswer().then((right) => right && setPlaces(placesFor(exercise, right)));
  }, []);
  return places.length > 0 ? <Hand at={places} /> : null;
}

export function Guide({ exercise }: { exercise: Exercise }) {
  const { played } = exercise.state.value;
  const phase = exercise.phase.value;
  const isChild = forChild.value;
  useEffect(() => {
    if (!isChild || phase !== "open" || exercise.assignment.task.game) return;
    const timer = setTimeout(() => exercise.lendHand(), patienceMillis);
    return () => clearTimeout(timer);
  }, [isChild, phase]);
  if (exercise.awaitsPress) return isChild ? <Hand at={[".lesson-onwards"]} /> : null;
  if (phase === "busy" || !exercise.wantsHand.value) return null;
  return <NextTap key={played.join()} exercise={exercise} />;
}
