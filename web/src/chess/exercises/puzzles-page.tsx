// The page at /chess/puzzles. `?theme=` and `?id=` say which set and puzzle are open.
import { useState } from "preact/hooks";
import { LearnerPicker } from "../../kit/learner-sheet";
import { address, navigate } from "../../kit/navigation";
import { stored } from "../../kit/storage";
import { Link } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Choice } from "../../kit/ui/options";
import { Loading, Page, Problem } from "../../kit/ui/page";
import { useService } from "../../kit/use-service";
import { say } from "../say";
import { type Collection, exerciseOf, markSolved, nextIn, type Puzzle, solvedIds } from "./puzzles";
import { Solver } from "./solver";

const path = "/chess/puzzles";
const difficulties = [1, 2, 3];
const difficulty = stored("chess-puzzle-difficulty", 1, 1);

/** With no theme, a mixture: ids bear no relation to themes, so their order shuffles it. */
function setOf({ puzzles }: Collection, theme: string | null, level: number): Puzzle[] {
  const set = puzzles.filter((puzzle) => puzzle.difficulty === level);
  if (theme) return set.filter(({ themes }) => themes.includes(theme));
  return set.sort((one, other) => one.id.localeCompare(other.id));
}

const pathOf = (theme: string | null, { id }: Puzzle) =>
  `${path}?${new URLSearchParams(theme ? { theme, id } : { id })}`;

const nameOf = (theme: string | null) =>
  theme ? say("chess.puzzle.theme", { value: theme }) : say("chess.puzzles.mixed");

function Theme({ collection, theme }: { collection: Collection; theme: string | null }) {
  const set = setOf(collection, theme, difficulty.value);
  const first = nextIn(set) ?? set[0];
  if (!first) return null;
  const done = solvedIds();
  const solved = set.filter(({ id }) => done.has(id)).length;
  return (
    <li>
      <Link class="card" href={pathOf(theme, first)}>
        <strong>{nameOf(theme)}</strong>
        <span>
          {solved === set.length && <Icon name="tick" />}
          {say("chess.puzzles.solved", { solved, count: set.length })}
        </span>
        <small>
          {theme ? say("chess.puzzle.about", { value: theme }) : say("chess.puzzles.mixed_about")}
        </small>
        <progress class="chess-meter" value={solved} max={set.length} aria-hidden="true" />
      </Link>
    </li>
  );
}

function Themes({ collection }: { collection: Collection }) {
  return (
    <>
      <Choice
        label={say("chess.puzzles.difficulty")}
        options={difficulties.map((value) => ({
          value,
          label: say("chess.puzzle.difficulty", { value }),
        }))}
        value={difficulty.value}
        onChange={difficulty.set}
      />
      <ul class="chess-themes">
        {[null, ...collection.themes.map(({ theme }) => theme)].map((theme) => (
          <Theme key={theme} collection={collection} theme={theme} />
        ))}
      </ul>
    </>
  );
}

function Open({ collection, puzzle }: { collection: Collection; puzzle: Puzzle }) {
  const themes = collection.themes.map(({ theme }) => theme);
  const own = themes.filter((theme) => puzzle.themes.includes(theme));
  const theme = own.find((each) => each === address.value.searchParams.get("theme")) ?? null;
  const set = setOf(collection, theme, puzzle.difficulty);
  // A set that was finished before is gone through in order; any other ends at its last gap.
  const [again] = useState(() => !nextIn(set));
  const following = again ? set[set.indexOf(puzzle) + 1] : nextIn(set, puzzle);
  const next = () => navigate(following ? pathOf(theme, following) : path, { replace: true });
  return (
    <Solver
      title={nameOf(theme)}
      actions={
        <Link class="button quiet" href={path}>
          {say("chess.puzzles.all")}
        </Link>
      }
      place={say("chess.exercise.place", { number: set.indexOf(puzzle) + 1, count: set.length })}
      last={!following}
      exercise={exerciseOf(puzzle, theme ?? own[0])}
      onSolved={(manner) => manner !== "shown" && markSolved(puzzle.id)}
      onNext={next}
    />
  );
}

export default function Puzzles() {
  const { reply } = useService<Collection>("chess", "puzzles", {});
  const id = address.value.searchParams.get("id");
  const puzzle = reply?.ok ? reply.puzzles.find((each) => each.id === id) : undefined;
  if (reply?.ok && puzzle) return <Open key={id} collection={reply} puzzle={puzzle} />;
  return (
    <Page title={say("chess.puzzles.title")} actions={<LearnerPicker />}>
      {!reply && <Loading />}
      {reply && !reply.ok && <Problem>{reply.error.message}</Problem>}
      {reply?.ok && id && <Problem>{say("chess.puzzles.unknown")}</Problem>}
      {reply?.ok && <Themes collection={reply} />}
    </Page>
  );
}
