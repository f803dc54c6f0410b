// A game's lessons, and how far the learner has come.
import "./course.css";
import type { GameCard } from "../../kit/contract";
import { WhoButton } from "../../kit/household/who";
import { Button, Link } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Loading, Page, Problem } from "../../kit/ui/page";
import { sayWords } from "../../kit/words";
import { games } from "../../registry";
import {
  type Course,
  courseAddress,
  type Lesson,
  lessonAddress,
  openFirstGame,
  useCourse,
} from "./course";
import { countDone, unfinished } from "./progress";
import { say } from "./say";

function Games({ current }: { current: GameCard }) {
  return (
    <nav class="course-games" aria-label={say("learn.games")}>
      {games.map((card) => (
        <Link
          key={card.id}
          class="button"
          href={courseAddress(card)}
          aria-current={card === current ? "page" : undefined}
        >
          {card.name}
        </Link>
      ))}
    </nav>
  );
}

function Welcome({ course }: { course: Course }) {
  const { card, lessons } = course;
  const left = unfinished(course);
  const [next] = left;
  const begun = lessons.some((lesson) => countDone(card, lesson) > 0);
  const done = lessons.length - left.length;
  const count = say("learn.count", { done, count: lessons.length });
  return (
    <div class="course-welcome card">
      <span class="board-frame" aria-hidden="true">
        <card.Thumbnail />
      </span>
      <div class="stack">
        <p>{begun ? (next ? count : say("learn.all_done")) : say("learn.welcome")}</p>
        {begun && <progress value={done} max={lessons.length} aria-label={count} />}
      </div>
      {next ? (
        <Link class="button primary" href={lessonAddress(card, next)}>
          {say("learn.begin", { begun, lesson: sayWords(next.title) })}
        </Link>
      ) : (
        <Button look="primary" icon="play" onClick={() => openFirstGame(card)}>
          {say("learn.play")}
        </Button>
      )}
    </div>
  );
}

function LessonLink({ course: { card, lessons }, lesson }: { course: Course; lesson: Lesson }) {
  const title = sayWords(lesson.title);
  const [done, count] = [countDone(card, lesson), lesson.tasks.length];
  return (
    <Link class="button" href={lessonAddress(card, lesson)}>
      <span
        class={done === count ? "course-badge done" : "course-badge"}
        style={{ "--share": done / count }}
        aria-hidden="true"
      >
        {done === count ? <Icon name="tick" /> : lessons.indexOf(lesson) + 1}
      </span>
      <span aria-hidden="true">{title}</span>
      <span class="unseen">{say("learn.lesson_state", { title, done, count })}</span>
    </Link>
  );
}

/** The game's other ways to learn. */
function Further({ card }: { card: GameCard }) {
  const pages = card.pages?.filter(({ learn }) => learn) ?? [];
  if (pages.length === 0) return null;
  return (
    <section>
      <h2>{say("learn.more")}</h2>
      <ul class="course-list">
        {pages.map(({ path, title, icon, learn, due }) => (
          <li key={path}>
            <Link class="button" href={`/${card.id}/${path}`} icon={icon}>
              <span>
                {title}
                {due?.() ? <b class="course-due">{say("learn.due", { count: due() })}</b> : null}
                <small>{learn}</small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Contents({ course }: { course: Course }) {
  const left = unfinished(course).length;
  // Someone who is past the lessons, or has mistakes waiting, has come for the other pages.
  const furtherFirst = left === 0 || course.card.pages?.some(({ due }) => due?.());
  return (
    <>
      <Welcome course={course} />
      {furtherFirst && <Further card={course.card} />}
      {course.chapters.map(({ title, lessons }) => (
        <section key={title.key}>
          <h2>{sayWords(title)}</h2>
          <ol class="course-list">
            {lessons.map((lesson) => (
              <li key={lesson.id}>
                <LessonLink course={course} lesson={lesson} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      {!furtherFirst && <Further card={course.card} />}
      {left > 0 && (
        <Button icon="play" onClick={() => openFirstGame(course.card)}>
          {say("learn.play")}
        </Button>
      )}
    </>
  );
}

export function CoursePage({ card }: { card: GameCard }) {
  const { course, problem } = useCourse(card);
  return (
    <Page title={say("app.learn")} class="prose stack course" actions={<WhoButton />}>
      <Games current={card} />
      <Problem>{problem}</Problem>
      {course ? <Contents course={course} /> : !problem && <Loading />}
    </Page>
  );
}
