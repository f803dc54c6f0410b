// The page at /chess/endings: endings to play out against the exact tables.
import "./endings.css";
import "../say";
import words from "../../../../words/en/chess-endings.json";
import { service } from "../../kit/api";
import { facts } from "../../kit/household/kept";
import { WhoButton } from "../../kit/household/who";
import { address, navigate } from "../../kit/navigation";
import { IconButton, Link } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Loading, Page, Problem } from "../../kit/ui/page";
import { errorOf, useService } from "../../kit/use-service";
import { catalogue } from "../../kit/words";
import { adviceOf, type Explanation } from "../coach/remarks";
import { Diagram } from "../diagram";
import { Solver } from "../exercises/solver";
import type { Exercise, Manner, Outcome } from "../exercises/solving";

const say = catalogue(words);

interface Ending {
  id: string;
  group: string;
  goal: "win" | "draw";
  fen: string;
}

const finished = facts<{ id: string; unaided: boolean }>("chess-endings");

const addressOf = (id: string) => `/chess/endings?id=${id}`;

function exerciseOf({ id, goal, fen }: Ending): Exercise {
  const attempt: Exercise["attempt"] = async (moves) => {
    type Tried = Omit<Outcome, "advice"> & { step: string; why?: Explanation };
    const request = { id, fen, moves: moves.slice(0, -1), move: moves.at(-1) };
    const tried = await service<Tried>("chess", "ending-try", request);
    if (!tried.ok) return tried;
    const { step, why, solved, reply } = tried;
    const advice = why
      ? adviceOf(why.reason)
      : { text: say("chess.endings.step", { step, goal }), shapes: [] };
    // A draw may come with the reply, which is then the position to show.
    return { ...tried, ...(solved && reply), advice };
  };
  const idea = say("chess.endings.idea", { id });
  const text = say("chess.endings.goal", { goal, idea });
  return { fen, rules: {}, last: undefined, goal: { text, shapes: [] }, idea, attempt };
}

function Playing({ id, all }: { id: string; all: readonly Ending[] }) {
  const shuffle = Number(address.value.searchParams.get("shuffle")) || undefined;
  const { reply, fresh } = useService<{ endings: Ending[] }>("chess", "endings", { id, shuffle });
  const ending = fresh && reply?.ok ? reply.endings[0] : undefined;
  const index = all.findIndex((each) => each.id === id);
  const [title, next] = [say("chess.endings.name", { id }), all[index + 1]];
  if (!ending) {
    const problem = errorOf(reply)?.message;
    return <Page title={title}>{problem ? <Problem>{problem}</Problem> : <Loading />}</Page>;
  }
  const another = () =>
    navigate(`${addressOf(id)}&shuffle=${Math.ceil(Math.random() * 1e9)}`, { replace: true });
  const exercise = exerciseOf(ending);
  // The idea of a classic position need not hold in one that was drawn by chance.
  const scattered = {
    text: say("chess.endings.goal", { goal: ending.goal, idea: "" }),
    shapes: [],
  };
  return (
    <Solver
      key={ending.fen}
      title={shuffle ? say("chess.endings.group", { value: ending.group }) : title}
      actions={
        <>
          <IconButton icon="die" label={say("chess.endings.another")} onClick={another} />
          <Link
            class="button quiet icon-only"
            icon="list"
            href="/chess/endings"
            aria-label={say("chess.endings.all")}
          />
        </>
      }
      place={say("chess.endings.place", { number: index + 1, count: all.length })}
      last={!next}
      exercise={shuffle ? { ...exercise, goal: scattered } : exercise}
      onSolved={(manner: Manner) => {
        const unaided = manner === "unaided";
        finished.add({ id, unaided }, undefined, `${id} ${unaided}`);
      }}
      onNext={() => navigate(next ? addressOf(next.id) : "/chess/endings", { replace: true })}
    />
  );
}

function Tile({ id, fen, goal }: Ending) {
  const own = finished.of().filter((fact) => fact.id === id);
  const mastered = own.some(({ unaided }) => unaided);
  return (
    <li>
      <Link class="card" href={addressOf(id)}>
        <Diagram fen={fen} />
        <b>{say("chess.endings.name", { id })}</b>
        <small>{say("chess.endings.aim", { goal })}</small>
        {own.length > 0 && (
          <span class={`chess-ending-done ${mastered ? "mastered" : ""}`}>
            <Icon name={mastered ? "star" : "tick"} />
            <span class="unseen">{say("chess.endings.done", { mastered })}</span>
          </span>
        )}
      </Link>
    </li>
  );
}

function Contents({ all }: { all: readonly Ending[] }) {
  const groups = [...new Set(all.map(({ group }) => group))];
  return groups.map((value) => (
    <section key={value} class="stack">
      <h2>{say("chess.endings.group", { value })}</h2>
      <ul>
        {all
          .filter(({ group }) => group === value)
          .map((ending) => (
            <Tile key={ending.id} {...ending} />
          ))}
      </ul>
    </section>
  ));
}

export default function EndingsPage() {
  const { reply } = useService<{ endings: Ending[] }>("chess", "endings", {});
  const all = reply?.ok ? reply.endings : [];
  const id = address.value.searchParams.get("id");
  if (id && all.some((each) => each.id === id)) return <Playing id={id} all={all} />;
  return (
    <Page title={say("chess.endings.title")} actions={<WhoButton />} class="chess-endings">
      <p>{say("chess.endings.about")}</p>
      <Problem>{errorOf(reply)?.message}</Problem>
      {reply ? <Contents all={all} /> : <Loading />}
    </Page>
  );
}
