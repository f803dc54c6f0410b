// The page at /chess/puzzles. `?theme=` and `?id=` say which set and puzzle are open.
// `?suited` goes from one puzzle that suits the solver to the next.
import { useLayoutEffect, useState } from "preact/hooks";
import { personal } from "../../kit/household/kept";
import { WhoButton } from "../../kit/household/who";
import { address, navigate } from "../../kit/navigation";
import { Link } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Choice } from "../../kit/ui/options";
import { Loading, Page, Problem } from "../../kit/ui/page";
import { useService } from "../../kit/use-service";
import { say } from "../say";
import {
  type Collection,
  exerciseOf,
  firstTheme,
  markFailed,
  markSolved,
  nextIn,
  type Puzzle,
  suitedPuzzle,
} from "./puzzles";
import { difficulties, solvedIds, suitedDifficulty } from "./results";
import { Solver } from "./solver";
import type { Manner } from "./solving";

const path = "/chess/puzzles";
/** Null leaves it to the solver's results. */
const chosenDifficulty = personal<number | null>("chess-puzzle-difficulty", null);
const difficulty = () => chosenDifficulty.value ?? suitedDifficulty();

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
  const set = setOf(collection, theme, difficulty());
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
      {suitedPuzzle(collection) && (
        <Link class="button primary chess-suited" href={`${path}?suited`} icon="sparkle">
          {say("chess.puzzles.suited_start")}
        </Link>
      )}
      <Choice
        label={say("chess.puzzles.difficulty")}
        options={difficulties.map((value) => ({
          value,
          label: say("chess.puzzle.difficulty", { value }),
        }))}
        value={difficulty()}
        onChange={chosenDifficulty.set}
      />
      <ul class="chess-themes">
        {[null, ...collection.themes.map(({ theme }) => theme)].map((theme) => (
          <Theme key={theme} collection={collection} theme={theme} />
        ))}
      </ul>
    </>
  );
}

function Actions() {
  return (
    <>
      <Link
        class="button quiet icon-only"
        href={path}
        icon="list"
        aria-label={say("chess.puzzles.all")}
      />
      <WhoButton brief />
    </>
  );
}

const recording = (puzzle: Puzzle) => ({
  onFailed: () => markFailed(puzzle),
  onSolved: (manner: Manner) => manner !== "shown" && markSolved(puzzle),
});

function Suited({ collection }: { collection: Collection }) {
  const [shown, setShown] = useState(() => [suitedPuzzle(collection)]);
  const puzzle = shown.at(-1);
  useLayoutEffect(() => {
    if (!puzzle) navigate(path, { replace: true });
  }, [puzzle]);
  if (!puzzle) return null;
  const earlier = shown.flatMap((each) => each ?? []);
  return (
    <Solver
      key={puzzle.id}
      title={say("chess.puzzles.suited")}
      actions={<Actions />}
      place={say("chess.puzzle.difficulty", { value: puzzle.difficulty })}
      exercise={exerciseOf(puzzle, firstTheme(collection, puzzle))}
      {...recording(puzzle)}
      onNext={() => setShown([...shown, suitedPuzzle(collection, earlier)])}
    />
  );
}

function Open({ collection, puzzle }: { collection: Collection; puzzle: Puzzle }) {
  const asked = address.value.searchParams.get("theme");
  const theme =
    collection.themes.find(({ theme }) => theme === asked && puzzle.themes.includes(theme))
      ?.theme ?? null;
  const set = setOf(collection, theme, puzzle.difficulty);
  // A set that was finished before is gone through in order; any other ends at its last gap.
  const [again] = useState(() => !nextIn(set));
  const following = again ? set[set.indexOf(puzzle) + 1] : nextIn(set, puzzle);
  const next = () => navigate(following ? pathOf(theme, following) : path, { replace: true });
  return (
    <Solver
      title={nameOf(theme)}
      actions={<Actions />}
      place={say("chess.exercise.place", { number: set.indexOf(puzzle) + 1, count: set.length })}
      last={!following}
      exercise={exerciseOf(puzzle, theme ?? firstTheme(collection, puzzle))}
      {...recording(puzzle)}
      onNext={next}
    />
  );
}

export default function Puzzles() {
  const { reply } = useService<Collection>("chess", "puzzles", {});
  const id = address.value.searchParams.get("id");
  const puzzle = reply?.ok ? reply.puzzles.find((each) => each.id === id) : undefined;
  if (reply?.ok && puzzle) return <Open key={id} collection={reply} puzzle={puzzle} />;
  if (reply?.ok && address.value.searchParams.has("suited")) return <Suited collection={reply} />;
  return (
    <Page title={say("chess.puzzles.title")} actions={<WhoButton />}>
      {!reply && <Loading />}
      {reply && !reply.ok && <Problem>{reply.error.message}</Problem>}
      {reply?.ok && id && <Problem>{say("chess.puzzles.unknown")}</Problem>}
      {reply?.ok && <Themes collection={reply} />}
    </Page>
  );
}
