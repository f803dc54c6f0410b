// A lesson: its tasks one after another on the game's own board, then what to remember.
import "./lesson.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { forChild } from "../../kit/child";
import type { Refusal } from "../../kit/contract";
import { me } from "../../kit/household/people";
import { playSound } from "../../kit/sound";
import { fallSilent, voice } from "../../kit/speech";
import { Button, Link } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { Hand } from "../../kit/ui/hand";
import { Icon } from "../../kit/ui/icon";
import { Loading, Problem, useTitle } from "../../kit/ui/page";
import { SpeakButton } from "../../kit/ui/speak-button";
import { useRetry } from "../../kit/use-service";
import { sayWords } from "../../kit/words";
import { courseAddress, lessonAddress, openFirstGame } from "./course";
import { type Assignment, Exercise } from "./exercise";
import { Tile } from "./path";
import { countDone, isDone } from "./progress";
import { say } from "./say";
import { learning } from "./suggestions";
import { TaskPanel, teacher } from "./task-panel";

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

/** One for each task, gold once it is done. */
function Stars({ course, lesson, index }: LessonProps & { index?: number }) {
  return (
    <>
      {lesson.tasks.map((task, at) => (
        <i
          key={task.id}
          class={`${isDone(course.card, lesson, task) ? "won" : ""} ${at === index ? "now" : ""}`}
          style={{ "--order": index === undefined ? at : 0 }}
        >
          <Icon name="star" />
        </i>
      ))}
    </>
  );
}

function Prize(props: LessonProps) {
  const { course, lesson } = props;
  const complete = countDone(course.card, lesson) === lesson.tasks.length;
  useLayoutEffect(() => {
    if (complete) playSound("win");
  }, []);
  return (
    <div class="lesson-prize card">
      <Tile Picture={course.Picture} lesson={lesson} />
      <span class="lesson-stars">
        <Stars {...props} />
      </span>
      <h2 data-spoken>{say("learn.finished", { complete })}</h2>
    </div>
  );
}

function Ending({ course: { card, lessons, Picture }, lesson }: LessonProps) {
  const next = lessons[lessons.findIndex(({ id }) => id === lesson.id) + 1];
  const summary = sayWords(lesson.summary);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    fallSilent();
    voice(summary);
    panel.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, []);
  return (
    <div class="lesson-panel" ref={panel}>
      <div class="lesson-words card">
        <p class="lesson-ask" data-spoken>
          <Face face={teacher} />
          {summary}
        </p>
      </div>
      {next ? (
        <Link class="button primary" icon="play" href={lessonAddress(card, next)}>
          {say("learn.next_lesson", { lesson: sayWords(next.title) })}
          <Tile Picture={Picture} lesson={next} />
        </Link>
      ) : (
        <Button look="primary" icon="play" onClick={() => openFirstGame(card)}>
          {say("learn.first_game")}
        </Button>
      )}
      {forChild.value && <Hand at={[".lesson-panel .primary"]} />}
    </div>
  );
}

function Bar(props: LessonProps & { index: number }) {
  const { course, lesson, index } = props;
  const count = lesson.tasks.length;
  const place = say("learn.task", { number: Math.min(index + 1, count), count });
  const learner = me.value;
  return (
    <header class="top-bar">
      <Link
        href={courseAddress(course.card)}
        class="button quiet icon-only"
        aria-label={say("learn.all")}
        icon="back"
      />
      {learner && (
        <span
          class="lesson-who"
          role="img"
          aria-label={say("learn.learner", { name: learner.name })}
        >
          <Face face={learner.face} />
        </span>
      )}
      <h1>{sayWords(lesson.title)}</h1>
      <span class="lesson-stars" role="img" aria-label={place}>
        <Stars {...props} />
      </span>
      <SpeakButton />
    </header>
  );
}

export function LessonPage(props: LessonProps) {
  const { course, lesson } = props;
  const firstUndone = () => lesson.tasks.findIndex((task) => !isDone(course.card, lesson, task));
  const [index, setIndex] = useState(() => Math.max(firstUndone(), 0));
  const { exercise, problem, retry } = useExercise(props, index);
  const task = exercise?.assignment.task;
  const isOver = index === lesson.tasks.length;
  useTitle(sayWords(lesson.title));
  useEffect(() => {
    if (learning.peek() !== course.card.id) learning.set(course.card.id);
    return fallSilent;
  }, []);

  function panel() {
    if (isOver) return <Ending {...props} />;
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
    <div
      class="lesson felt"
      data-task={task?.id}
      data-phase={exercise?.phase.value}
      data-hand={exercise?.wantsHand.value}
    >
      <Bar {...props} index={index} />
      <main>
        <div class="lesson-board board-place" tabIndex={-1}>
          {exercise && <TaskBoard key={task?.id} exercise={exercise} />}
          {isOver && <Prize {...props} />}
        </div>
        {panel()}
      </main>
    </div>
  );
}
