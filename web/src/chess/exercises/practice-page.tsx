// The page at /chess/practice: a player's own mistakes, as they fall due.
import { useState } from "preact/hooks";
import { chooseLearner, learner, learnerKey } from "../../kit/learner";
import { LearnerPicker } from "../../kit/learner-sheet";
import { openSetup } from "../../kit/navigation";
import { Button, IconButton, Link } from "../../kit/ui/button";
import { Page } from "../../kit/ui/page";
import { PieceImage } from "../piece-image";
import { say } from "../say";
import { isDue, type Kept, kept } from "./kept";
import { Mistakes } from "./mistakes";
import { mistakesOf, practised } from "./practice";

const mostAtOnce = 10;
const dayMillis = 86_400_000;

function Others() {
  const waiting = kept.value
    .map(({ name, mistakes }) => ({ name, count: mistakes.filter(isDue).length }))
    .filter(({ name, count }) => count > 0 && learnerKey(name) !== learnerKey(learner.value));
  return waiting.map(({ name, count }) => (
    <Button key={name} icon="person" onClick={() => chooseLearner(name)}>
      {say(name ? "chess.practice.other" : "chess.practice.unnamed", { name, count })}
    </Button>
  ));
}

function Outlook({ onStart }: { onStart(round: readonly Kept[]): void }) {
  const all = mistakesOf(learner.value);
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
  if (round) {
    return (
      <Mistakes
        title={title}
        actions={<IconButton icon="close" label={say("chess.practice.stop")} onClick={stop} />}
        mistakes={round}
        onSolved={(mistake, manner) => practised(learner.value, mistake, manner === "unaided")}
        onDone={stop}
      />
    );
  }
  return (
    <Page title={title} actions={<LearnerPicker />} class="prose stack message-page chess-welcome">
      <PieceImage piece={{ colour: "white", kind: "knight" }} />
      <Outlook onStart={setRound} />
      <Others />
    </Page>
  );
}
