// A lesson: its tasks one after another on the game's own board, then what to remember.
import "./lesson.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../kit/contract";
import { playSound } from "../../kit/sound";
import { voice } from "../../kit/speech";
import { Button, Link } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Loading, Problem, useTitle } from "../../kit/ui/page";
import { useRetry } from "../../kit/use-service";
import { sayWords } from "../../kit/words";
import { courseAddress, lessonAddress, openFirstGame } from "./course";
import { type Assignment, Exercise } from "./exercise";
import { isDone } from "./progress";
import { say } from "./say";
import { TaskPanel } from "./task-panel";

type LessonProps = Omit<Assignment, "task">;

/** The last task stays on the board until the next has come, so that nothing flickers. */
function useExercise(props: LessonProps, index: number) {
  const [exercise, setExercise] = useState<Exercise | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  const task = props.lesson.tasks[index];
  useEffect(() => {
    if (!task || problem) return;
    let wanted = true;
    void Exercise.open({ ...props, task }).then((opened) => {
      if (!wanted) return;
      if (opened instanceof Exercise) setExercise(opened);
      else setProblem(opened);
    });
    return () => {
      wanted = false;
    };
  }, [task, problem]);
  useEffect(() => () => exercise?.close(), [exercise]);
  useRetry(problem, () => setProblem(null));
  return { exercise, problem, retry: () => setProblem(null) };
}

function TaskBoard({ exercise }: { exercise: Exercise }) {
  const { course, screens, task } = exercise.assignment;
  const { Board } = course.own;
  const points = task.manner === "point" && exercise.phase.value === "open";
  const touch = () => {
    exercise.skip();
    exercise.takeBack();
  };
  return (
    <div class="board-frame" onPointerDown={touch}>
      {Board ? (
        <Board
          table={exercise.table}
          manner={task.manner}
          marks={task.marks}
          outcome={exercise.outcome.value}
          onPoint={points ? (place) => exercise.answer(place) : null}
        />
      ) : (
        <screens.Board table={exercise.table} />
      )}
    </div>
  );
}

function Ending({ course: { card, lessons }, lesson }: LessonProps) {
  const next = lessons[lessons.indexOf(lesson) + 1];
  const summary = sayWords(lesson.summary);
  const panel = useRef<HTMLDivElement>(null);
  const isComplete = lesson.tasks.every((task) => isDone(card, lesson, task));
  useLayoutEffect(() => {
    if (isComplete) playSound("win");
    voice(summary);
    panel.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, []);
  return (
    <div class="lesson-panel" ref={panel}>
      <div class="lesson-words card">
        <h2>
          <Icon name={isComplete ? "sparkle" : "book"} />
          {say("learn.finished", { complete: isComplete })}
        </h2>
        <p>{summary}</p>
      </div>
      <div class="lesson-buttons">
        {next ? (
          <Link class="button primary" href={lessonAddress(card, next)}>
            {say("learn.next_lesson", { lesson: sayWords(next.title) })}
          </Link>
        ) : (
          <Button look="primary" icon="play" onClick={() => openFirstGame(card)}>
            {say("learn.first_game")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Bar({ course: { card }, lesson, index }: LessonProps & { index: number }) {
  const count = lesson.tasks.length;
  const place = say("learn.task", { number: Math.min(index + 1, count), count });
  return (
    <header class="top-bar">
      <Link
        href={courseAddress(card)}
        class="button quiet icon-only"
        aria-label={say("learn.all")}
        icon="back"
      />
      <h1>{sayWords(lesson.title)}</h1>
      <span class="lesson-dots" role="img" aria-label={place}>
        {lesson.tasks.map((task, at) => (
          <i
            key={task.id}
            class={`${isDone(card, lesson, task) ? "done" : ""} ${at === index ? "now" : ""}`}
          />
        ))}
      </span>
    </header>
  );
}

export function LessonPage(props: LessonProps) {
  const { course, lesson } = props;
  const firstUndone = () => lesson.tasks.findIndex((task) => !isDone(course.card, lesson, task));
  const [index, setIndex] = useState(() => Math.max(firstUndone(), 0));
  const { exercise, problem, retry } = useExercise(props, index);
  const task = exercise?.assignment.task;
  useTitle(sayWords(lesson.title));

  function panel() {
    if (index === lesson.tasks.length) return <Ending {...props} />;
    if (problem) {
      return (
        <div class="lesson-panel">
          <Problem>{problem.message}</Problem>
          <Button onClick={retry}>{say("learn.try", { verdict: "none" })}</Button>
        </div>
      );
    }
    if (!exercise || !task) return <Loading />;
    const onNext = () => setIndex(lesson.tasks.indexOf(task) + 1);
    return <TaskPanel key={task.id} exercise={exercise} onNext={onNext} />;
  }

  return (
    <div class="lesson" data-task={task?.id} data-phase={exercise?.phase.value}>
      <Bar {...props} index={index} />
      <main>
        <div class="lesson-board board-place" tabIndex={-1}>
          {exercise && <TaskBoard key={task?.id} exercise={exercise} />}
        </div>
        {panel()}
      </main>
    </div>
  );
}
