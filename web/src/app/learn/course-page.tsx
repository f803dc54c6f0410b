// A game's lessons, and how far the learner has come.
import "./course.css";
import { forChild } from "../../kit/child";
import type { GameCard } from "../../kit/contract";
import { WhoButton } from "../../kit/household/who";
import { Button, Link } from "../../kit/ui/button";
import { Hand } from "../../kit/ui/hand";
import { Loading, Page, Problem } from "../../kit/ui/page";
import { sayWords } from "../../kit/words";
import { games } from "../../registry";
import { type Course, courseAddress, lessonAddress, openFirstGame, useCourse } from "./course";
import { Path } from "./path";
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
          <span aria-hidden="true">
            <card.Thumbnail />
          </span>
          {card.name}
        </Link>
      ))}
    </nav>
  );
}

/** The game's other ways to learn. */
function Further({ card }: { card: GameCard }) {
  const pages = card.pages?.filter(({ learn }) => learn) ?? [];
  if (pages.length === 0) return null;
  return (
    <nav class="course-further" aria-label={say("learn.more")}>
      {pages.map(({ path, title, icon, learn, due }) => (
        <Link key={path} class="button quiet" href={`/${card.id}/${path}`} icon={icon}>
          <span>
            {title}
            {due?.() ? <b class="course-due">{say("learn.due", { count: due() })}</b> : null}
            <small>{learn}</small>
          </span>
        </Link>
      ))}
    </nav>
  );
}

function Contents({ course }: { course: Course }) {
  const { card, lessons } = course;
  const left = unfinished(course);
  const [next] = left;
  const begun = lessons.some((lesson) => countDone(card, lesson) > 0);
  const done = lessons.length - left.length;
  return (
    <>
      <Path course={course} next={next} />
      <div class="course-next card">
        {begun && (
          <p>
            {next ? say("learn.count", { done, count: lessons.length }) : say("learn.all_done")}
          </p>
        )}
        {next ? (
          <Link class="button primary" icon="play" href={lessonAddress(card, next)}>
            {say("learn.begin", { begun, lesson: sayWords(next.title) })}
          </Link>
        ) : (
          <Button look="primary" icon="play" onClick={() => openFirstGame(card)}>
            {say("learn.play")}
          </Button>
        )}
      </div>
      {forChild.value && <Hand at={[".course-next .primary"]} />}
    </>
  );
}

export function CoursePage({ card }: { card: GameCard }) {
  const { course, problem } = useCourse(card);
  return (
    <Page title={say("app.learn")} class="stack course" actions={<WhoButton />}>
      <Games current={card} />
      <Further card={card} />
      <Problem>{problem}</Problem>
      {course ? <Contents course={course} /> : !problem && <Loading />}
    </Page>
  );
}
