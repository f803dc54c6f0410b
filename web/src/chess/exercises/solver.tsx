import "../board-page.css";
import "./exercises.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { voice } from "../../kit/speech";
import { Button, IconButton } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Page, Problem } from "../../kit/ui/page";
import { Token } from "../../kit/ui/token";
import { givesCheck } from "../api";
import { MoveSheet } from "../board/move-sheet";
import { PositionBoard } from "../board/position-board";
import { HintButton } from "../coach/panel";
import { readPlacement, sideToMove } from "../placement";
import { say } from "../say";
import { useShortcuts } from "../shortcuts";
import { type Exercise, type Recording, stateOf, useSolving } from "./solving";

interface Props extends Recording {
  title: string;
  actions?: ComponentChildren;
  /** Where this one stands among the rest. */
  place: string;
  /** Nothing follows it. */
  last?: boolean;
  exercise: Exercise;
  onNext(): void;
}

type Solving = ReturnType<typeof useSolving>;

function Card({ exercise, place, solving }: Props & { solving: Solving }) {
  const state = stateOf(solving.tried);
  const colour = sideToMove(exercise.fen);
  const problem = solving.objection?.message ?? solving.trouble;
  return (
    <div class={`card chess-task ${state}`}>
      <div class="chess-task-head">
        {state === "open" ? (
          <Token colour={colour} />
        ) : (
          <Icon name={state === "wrong" ? "close" : "tick"} />
        )}
        <h2>{say("chess.exercise.heading", { state, colour })}</h2>
        <small>{place}</small>
      </div>
      {problem ? <Problem>{problem}</Problem> : <p>{(solving.said ?? exercise.goal).text}</p>}
    </div>
  );
}

/** A page with one exercise. Give each its own `key`. */
export function Solver(props: Props) {
  const { exercise, onNext } = props;
  const solving = useSolving(exercise, props);
  const { tried, examined, objection } = solving;
  const state = stateOf(tried);
  const [typing, setTyping] = useState(false);
  const type = () => {
    solving.retry();
    setTyping(state !== "solved");
  };
  useShortcuts({ "/": type, Escape: solving.retry });
  useEffect(() => voice(exercise.goal.text), []);
  return (
    <Page title={props.title} actions={props.actions} class="chess-board-page chess-solver">
      <PositionBoard
        fen={tried?.fen ?? solving.fen}
        check={tried ? givesCheck(tried.san) : Boolean(examined?.position.check)}
        bottom={sideToMove(exercise.fen)}
        moves={tried ? null : examined}
        awaitsMoves={!(tried || solving.sent)}
        last={tried?.uci ?? solving.moves.at(-1) ?? exercise.last}
        sent={solving.sent}
        shapes={(solving.said ?? exercise.goal).shapes}
        refused={objection?.reason}
        onMove={solving.play}
        onSquare={solving.retry}
      />
      <div class="chess-panel">
        <Card {...props} solving={solving} />
        <div class="row">
          <HintButton
            given={solving.hint?.given ?? 0}
            idle={solving.busy}
            onClick={solving.giveHint}
          />
          <IconButton
            icon="keyboard"
            label={say("chess.screen.enter_move")}
            disabled={state === "solved"}
            onClick={type}
          />
          <Button
            look={state === "solved" || state === "wrong" ? "primary" : "plain"}
            onClick={state === "wrong" ? solving.retry : onNext}
          >
            {say("chess.exercise.onward", { state, last: Boolean(props.last) })}
          </Button>
        </div>
      </div>
      {typing && (
        <MoveSheet
          placement={readPlacement(solving.fen)}
          moves={examined}
          problem={objection?.message}
          onMove={solving.play}
          onClose={() => setTyping(false)}
        />
      )}
    </Page>
  );
}
