// The page at /chess/practice: a person's own mistakes and failed puzzles, as they fall due.
import { useState } from "preact/hooks";
import { WhoBadge, WhoButton } from "../../kit/household/who";
import { openSetup } from "../../kit/navigation";
import { Button, IconButton, Link } from "../../kit/ui/button";
import { Loading, Page, Problem } from "../../kit/ui/page";
import { errorOf, useService } from "../../kit/use-service";
import { PieceImage } from "../piece-image";
import { say } from "../say";
import { exerciseOfMistake, Round } from "./mistakes";
import { isDue, type Kept, keptBy, practised } from "./practice";
import { type Collection, exerciseOf, firstTheme, markSolved } from "./puzzles";
import type { Manner } from "./solving";

const mostAtOnce = 10;
const dayMillis = 86_400_000;

/** None for a puzzle that is no longer in the collection. */
function taskOf({ item, mistake }: Kept, collection: Collection) {
  const puzzle = collection.puzzles.find(({ id }) => id === item);
  const exercise = puzzle
    ? exerciseOf(puzzle, firstTheme(collection, puzzle))
    : mistake && exerciseOfMistake(mistake);
  const onSolved = (manner: Manner) => {
    if (manner === "unaided") practised(item, true);
    if (puzzle && manner !== "shown") markSolved(puzzle);
  };
  return exercise && { exercise, onSolved, onFailed: () => practised(item, false) };
}

function Outlook({
  all,
  onStart,
}: {
  all: readonly Kept[];
  onStart(round: readonly Kept[]): void;
}) {
  const open = all.filter(({ due }) => due !== null).sort((a, b) => (a.due ?? 0) - (b.due ?? 0));
  const due = open.filter(isDue);
  const start = () => onStart((due.length > 0 ? due : open).slice(0, mostAtOnce));
  if (open.length === 0) {
    return (
      <>
        <h2>{say("chess.practice.none", { learnt: all.length })}</h2>
        <p>{say("chess.practice.how")}</p>
        <Button look="primary" onClick={() => openSetup({ game: "chess" })}>
          {say("chess.practice.play")}
        </Button>
        <Link class="button" href="/chess/review">
          {say("chess.practice.review")}
        </Link>
      </>
    );
  }
  const days = Math.ceil(((open[0]?.due ?? 0) - Date.now()) / dayMillis);
  return (
    <>
      <h2>{say("chess.practice.due", { count: due.length })}</h2>
      <p>{say(due.length > 0 ? "chess.practice.why" : "chess.practice.next", { days })}</p>
      <Button look={due.length > 0 ? "primary" : "plain"} onClick={start}>
        {say(due.length > 0 ? "chess.practice.start" : "chess.practice.early")}
      </Button>
      <small>
        {say("chess.practice.tally", { open: open.length, learnt: all.length - open.length })}
      </small>
    </>
  );
}

export default function Practice() {
  const [round, setRound] = useState<readonly Kept[] | null>(null);
  const title = say("chess.practice.title");
  const stop = () => setRound(null);
  const { reply } = useService<Collection>("chess", "puzzles", {});
  if (round && reply?.ok) {
    const actions = (
      <>
        <WhoBadge />
        <IconButton icon="close" label={say("chess.practice.stop")} onClick={stop} />
      </>
    );
    const tasks = round.flatMap((kept) => taskOf(kept, reply) ?? []);
    return <Round title={title} actions={actions} tasks={tasks} onDone={stop} />;
  }
  return (
    <Page title={title} actions={<WhoButton />} class="prose stack message-page chess-welcome">
      <PieceImage piece={{ colour: "white", kind: "knight" }} />
      {!reply && <Loading />}
      <Problem>{errorOf(reply)?.message}</Problem>
      {reply?.ok && (
        <Outlook all={keptBy().filter((kept) => taskOf(kept, reply))} onStart={setRound} />
      )}
    </Page>
  );
}
