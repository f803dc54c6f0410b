// Mistakes as puzzles, one after another.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { service } from "../../kit/api";
import { fromOf, toOf } from "../board/moves";
import { adviceOf, type Explanation } from "../coach/remarks";
import { say } from "../say";
import type { Mistake } from "./practice";
import { Solver } from "./solver";
import type { Exercise, Played, Recording } from "./solving";

export function exerciseOfMistake({ fen, rules, last, played, better }: Mistake): Exercise {
  const attempt: Exercise["attempt"] = async ([move]) => {
    type Tried = Played & { right: boolean; why: Explanation };
    const request = { fen, rules, move, played: played.uci, best: better.uci };
    const tried = await service<Tried>("chess", "review-try", request);
    if (!tried.ok) return tried;
    const { right, uci, why } = tried;
    const reason = adviceOf(why.reason);
    const again = uci === played.uci ? say("chess.exercise.same_again") : "";
    const short = !right && !why.better;
    const text = [again, short ? say("chess.exercise.not_best") : reason.text].join(" ").trim();
    return { ...tried, solved: right, reply: null, advice: { ...reason, text } };
  };
  return {
    fen,
    rules,
    last,
    goal: {
      text: say("chess.exercise.do_better", { move: played.san }),
      shapes: [{ from: fromOf(played.uci), to: toOf(played.uci), brush: "red", dashed: true }],
    },
    idea: say("chess.exercise.idea"),
    solution: { san: [better.san], uci: [better.uci] },
    attempt,
  };
}

interface RoundProps {
  title: string;
  actions?: ComponentChildren;
  onDone(): void;
}

/** Exercises, one after another. */
export function Round(
  props: RoundProps & { tasks: readonly (Recording & { exercise: Exercise })[] },
) {
  const { title, actions, tasks, onDone } = props;
  const [done, setDone] = useState(0);
  const task = tasks[done];
  if (!task) return null;
  const last = done + 1 === tasks.length;
  return (
    <Solver
      key={done}
      title={title}
      actions={actions}
      place={say("chess.exercise.place", { number: done + 1, count: tasks.length })}
      last={last}
      {...task}
      onNext={() => (last ? onDone() : setDone(done + 1))}
    />
  );
}

export function Mistakes({ mistakes, ...props }: RoundProps & { mistakes: readonly Mistake[] }) {
  return (
    <Round {...props} tasks={mistakes.map((each) => ({ exercise: exerciseOfMistake(each) }))} />
  );
}
