// A game's lessons as stops on a road that winds down the page, as on a board.
import "./path.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useListener } from "../../kit/hooks";
import { me } from "../../kit/household/people";
import { Link } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import { sayWords } from "../../kit/words";
import { type Course, type Lesson, lessonAddress, openFirstGame } from "./course";
import { countDone } from "./progress";
import { say } from "./say";
import { Scenery } from "./scenery";

const lands = ["green", "yellow", "blue", "orange", "purple"];

const stopsThatFit = () => (innerWidth < 1000 ? 3 : 6);

/** As few rows as will do, of nearly one length. */
function inRows<T>(all: readonly T[], most: number): T[][] {
  const count = Math.ceil(all.length / most);
  const start = (row: number) => Math.ceil((row * all.length) / count);
  return Array.from({ length: count }, (_, row) => all.slice(start(row), start(row + 1)));
}

export function Tile({
  Picture,
  lesson,
}: {
  Picture: ComponentType<{ lesson: string }>;
  lesson: Lesson;
}) {
  return (
    <span class="lesson-tile board-frame" aria-hidden="true">
      <Picture lesson={lesson.id} />
    </span>
  );
}

function Stop({ course, lesson, isNext }: { course: Course; lesson: Lesson; isNext: boolean }) {
  const title = sayWords(lesson.title);
  const [done, count] = [countDone(course.card, lesson), lesson.tasks.length];
  const rival = lesson.tasks[0]?.game && course.own.rival;
  return (
    <li data-stop={isNext ? "next" : done === count ? "done" : "later"}>
      <Link href={lessonAddress(course.card, lesson)}>
        <Tile Picture={course.Picture} lesson={lesson} />
        {isNext ? (
          <Face face={me.value?.face} />
        ) : (
          rival && done < count && <Face face={rival.face} />
        )}
        <span class="path-stars" aria-hidden="true">
          {done > 0 &&
            lesson.tasks.map(({ id }, index) => (
              <i key={id} class={index < done ? "won" : ""}>
                <Icon name="star" />
              </i>
            ))}
        </span>
        <b aria-hidden="true">{title}</b>
        <span class="unseen">{say("learn.lesson_state", { title, done, count })}</span>
      </Link>
    </li>
  );
}

/** Where the road ends. */
function FirstGame({ course: { card } }: { course: Course }) {
  return (
    <li data-stop="game">
      <button type="button" onClick={() => openFirstGame(card)}>
        <span class="lesson-tile board-frame" aria-hidden="true">
          <card.Thumbnail />
        </span>
        <Icon name="play" />
        <b>{say("learn.play")}</b>
      </button>
    </li>
  );
}

export function Path({ course, next }: { course: Course; next: Lesson | undefined }) {
  const [most, setMost] = useState(stopsThatFit);
  useListener("resize", () => setMost(stopsThatFit()));
  const path = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (next === course.lessons[0]) return;
    path.current?.querySelector("[data-stop=next]")?.scrollIntoView({ block: "center" });
  }, [next?.id]);
  const last = course.chapters.length - 1;
  let turns = 0;
  const way = () => (turns % 2 ? "back" : "forth");
  return (
    <div class="path" ref={path}>
      {course.chapters.map(({ title, lessons }, chapter) => (
        <section key={title.key} class={`colour-${lands[chapter % lands.length]}`}>
          <header data-way={way()}>
            <i class="path-road straight" />
            <h2>{sayWords(title)}</h2>
            <Scenery chapter={chapter} />
          </header>
          {inRows(chapter === last ? [...lessons, null] : lessons, most).map((row) => {
            const going = way();
            turns++;
            return (
              <div key={turns} class="path-row" data-way={going}>
                <i class="path-road in" />
                <i
                  class={row.includes(null) ? "path-road out end" : "path-road out"}
                  style={{ "--stops": row.length }}
                />
                <ol>
                  {row.map((lesson) =>
                    lesson ? (
                      <Stop
                        key={lesson.id}
                        course={course}
                        lesson={lesson}
                        isNext={lesson === next}
                      />
                    ) : (
                      <FirstGame key="" course={course} />
                    ),
                  )}
                </ol>
              </div>
            );
          })}
        </section>
      ))}
    </div>
  );
}
