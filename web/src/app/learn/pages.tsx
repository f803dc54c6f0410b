// The pages at /learn, /learn/GAME and /learn/GAME/LESSON.

import type { GameCard } from "../../kit/contract";
import { useLoaded } from "../../kit/loading";
import { say } from "../../kit/say";
import { MessagePage, NoPage, Waiting } from "../../kit/ui/message-page";
import { cardOf, games } from "../../registry";
import { useCourse } from "./course";
import { CoursePage } from "./course-page";
import { LessonPage } from "./lesson-page";

function LessonOf({ card, id }: { card: GameCard; id: string }) {
  const screens = useLoaded(card.load);
  const { course, problem } = useCourse(card);
  if (problem) return <MessagePage title={say("app.learn")} text={problem} />;
  if (!course || !screens) return <Waiting />;
  const lesson = course.lessons.find((each) => each.id === id);
  return lesson ? <LessonPage course={course} screens={screens} lesson={lesson} /> : <NoPage />;
}

export default function Learning(props: { game: string | undefined; lesson: string | undefined }) {
  const card = props.game ? cardOf(props.game) : games[0];
  if (!card) return <NoPage />;
  return props.lesson ? <LessonOf card={card} id={props.lesson} /> : <CoursePage card={card} />;
}
