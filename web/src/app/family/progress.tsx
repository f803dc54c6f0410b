// How far people are in each game's lessons, and where they are stuck.
import { useEffect, useState } from "preact/hooks";
import type { GameCard } from "../../kit/contract";
import { householdId } from "../../kit/household/device";
import { entriesOf, fetchEveryonesProgress } from "../../kit/household/facts";
import { type Person, people } from "../../kit/household/people";
import { Link } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import { Choice } from "../../kit/ui/options";
import { Loading, Problem } from "../../kit/ui/page";
import { errorOf, useReply } from "../../kit/use-service";
import { sayWords } from "../../kit/words";
import { games } from "../../registry";
import { type Lesson, useCourse } from "../learn/course";
import { attempts } from "../learn/progress";
import { dayOf } from "../shelf/tile";
import { say } from "./say";

const refreshMillis = 10_000;

function standingOf(person: string, game: string, lessons: readonly Lesson[]) {
  const all = attempts.of(person);
  const done = new Set(all.filter(({ done }) => done).map(({ task }) => task));
  const tasksOf = (lesson: Lesson) => lesson.tasks.map(({ id }) => `${game}/${lesson.id}/${id}`);
  const left = lessons.filter((lesson) => !tasksOf(lesson).every((task) => done.has(task)));
  const misses = all.filter(({ task }) => task.startsWith(`${game}/`) && !done.has(task));
  const stuck = left.find((lesson) => tasksOf(lesson).includes(misses.at(-1)?.task ?? ""));
  const begun = stuck !== undefined || [...done].some((task) => task.startsWith(`${game}/`));
  return { left, stuck, begun };
}

const titleOf = ({ title }: Lesson) => sayWords(title);

/** A lesson is a bead on a string. */
function Course({
  person,
  card,
  lessons,
}: {
  person: string;
  card: GameCard;
  lessons: readonly Lesson[];
}) {
  const { left, stuck, begun } = standingOf(person, card.id, lessons);
  const [next] = left;
  const state = stuck ? "stuck" : !next ? "finished" : begun ? "next" : "new";
  const lesson = stuck ?? next;
  const more = (card.pages ?? []).flatMap(({ progress }) => progress?.(person) || []);
  return (
    <div class={`family-course ${state}`}>
      <span class="family-beads" aria-hidden="true">
        {lessons.map((each) => (
          <i key={each.id} class={each === stuck ? "stuck" : left.includes(each) ? "" : "done"} />
        ))}
      </span>
      <span>
        {say("family.progress.count", {
          done: lessons.length - left.length,
          count: lessons.length,
        })}
      </span>
      <span class="family-state">
        {stuck && <Icon name="flag" />}
        {say("family.progress.state", { state, lesson: lesson ? titleOf(lesson) : "" })}
      </span>
      {more.map((line) => (
        <small key={line}>{line}</small>
      ))}
    </div>
  );
}

function GameLearning({ person, card }: { person: Person; card: GameCard }) {
  const lessons = useCourse(card).course?.lessons;
  return (
    <li class="family-line">
      <span class="board-frame" aria-hidden="true">
        <card.Thumbnail />
      </span>
      <div>
        <b>{card.name}</b>
        {lessons && <Course person={person.id} card={card} lessons={lessons} />}
      </div>
    </li>
  );
}

export function Learning({ person }: { person: Person }) {
  return (
    <ul>
      {games.map((card) => (
        <GameLearning key={card.id} person={person} card={card} />
      ))}
    </ul>
  );
}

function lastSeen({ id }: Person): number {
  return Object.values(entriesOf(id, "progress")).reduce((last, { at }) => Math.max(last, at), 0);
}

/** Those who are stuck come first. */
function Pupils({ card }: { card: GameCard }) {
  const lessons = useCourse(card).course?.lessons;
  if (!lessons) return <Loading />;
  const stuck = people.value.filter(({ id }) => standingOf(id, card.id, lessons).stuck);
  return (
    <>
      <p role="status" class="family-heading">
        {say("family.progress.stuck", { count: stuck.length })}
      </p>
      <ul class="family-pupils">
        {[...new Set([...stuck, ...people.value])].map((person) => (
          <li key={person.id}>
            <Link class="card family-line" href={`/family/${person.id}`}>
              <Face face={person.face} />
              <div>
                <b>
                  <bdi>{person.name}</bdi>
                </b>
                <Course person={person.id} card={card} lessons={lessons} />
                {lastSeen(person) > 0 && (
                  <small>{say("family.progress.last", { day: dayOf(lastSeen(person)) })}</small>
                )}
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

function Everyone() {
  const [card, setCard] = useState(games[0]);
  const [round, setRound] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRound((before) => before + 1), refreshMillis);
    return () => clearInterval(timer);
  }, []);
  const { reply } = useReply(fetchEveryonesProgress, [round, householdId.value]);
  const options = games.map((value) => ({ value, label: value.name }));
  return (
    <>
      <div class="family-narrow">
        <Choice
          label={say("family.progress.game")}
          options={options}
          value={card}
          onChange={setCard}
        />
      </div>
      <Problem>{errorOf(reply)?.message}</Problem>
      {!reply && <Loading />}
      {reply?.ok && card && <Pupils key={card.id} card={card} />}
    </>
  );
}

export function EveryonesProgress() {
  if (people.value.length > 0) return <Everyone />;
  return (
    <div class="family-welcome stack">
      <p>{say("family.progress.nobody")}</p>
      <Link class="button primary" href="/learn" icon="book">
        {say("app.learn")}
      </Link>
    </div>
  );
}
