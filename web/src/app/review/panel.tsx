// Under the board: what happened here, or how a second try is going.
import { useLayoutEffect, useRef } from "preact/hooks";
import { percent } from "../../kit/percent";
import { distinctName } from "../../kit/players";
import { say, sayOf } from "../../kit/review/say";
import { Button } from "../../kit/ui/button";
import { Die } from "../../kit/ui/die";
import { FacePicker } from "../table/dice-tray";
import { TableStepper } from "../table/history";
import type { Replay, Trial } from "./replay";
import { momentsOf } from "./reviewed";

/** Chances that are closer than this differ only by rounding. */
const sameChance = 1e-6;

function Looking({ replay }: { replay: Replay }) {
  const { review, players, story, screens } = replay.game;
  const shown = replay.shown.value;
  const point = momentsOf(review).find(({ index }) => index === shown);
  const last = story.steps[shown - 1];
  const { next } = replay;
  const sofar = last ? screens.narrate(last, replay.game) : say("app.history.opening");
  // Before a choice, what was last told is the roll to be played.
  const told = point
    ? [...(next?.kind === "move" ? [sofar] : []), sayOf(players, point.about)]
    : [sofar];
  return (
    <>
      <h3>{say("app.history.place", { shown, all: story.steps.length })}</h3>
      <p>{replay.remark.value?.text ?? told.join(" ")}</p>
      <div class="review-buttons">
        <Button icon="play" aria-disabled={!next} onClick={() => replay.watch()}>
          {say("app.review.watch")}
        </Button>
        <Button
          look="primary"
          icon="rematch"
          aria-disabled={!next || next.kind === "remark"}
          onClick={() => next && next.kind !== "remark" && replay.tryAgain()}
        >
          {say("app.review.try")}
        </Button>
      </div>
      <TableStepper table={replay.table} />
    </>
  );
}

function outcomeOf(replay: Replay, { seat, chances, best }: Trial): string[] {
  const name = distinctName(replay.game.players, seat);
  const chance = chances[seat] ?? 0;
  const real = percent(replay.realChance);
  const outcome = [say("app.review.outcome", { name, chance: percent(chance), real })];
  if (best === null) return outcome;
  const found = chance >= best - sameChance;
  return [say("app.review.choice", { found }), ...outcome];
}

function Trying({ replay, trial }: { replay: Replay; trial: Trial }) {
  const { game, table } = replay;
  const { Controls, narrate } = game.screens;
  const name = distinctName(game.players, trial.seat);
  const awaiting = trial.over ? "nothing" : trial.live.awaiting;
  const rolled = table.steps.filter(({ kind }) => kind === "roll").at(-1)?.dice ?? [];
  const dice = game.screens.dice?.(table) ?? rolled.map((face) => ({ face, spent: false }));
  const told = trial.steps.map((step) => narrate(step, game));
  const sentences = trial.over ? [...told, ...outcomeOf(replay, trial)] : told;
  return (
    <>
      <h3>
        {awaiting !== "roll" && dice.map((die, index) => <Die key={index} {...die} />)}
        {say("app.review.trying", { name, awaiting })}
      </h3>
      <p role="status">{replay.remark.value?.text ?? sentences.join(" ")}</p>
      {awaiting === "roll" && (
        <FacePicker
          moment={replay.shown.value}
          count={game.state.dice_count}
          idle={!table.canAct}
          onPick={(faces) => table.act(`roll ${faces.join(" ")}`)}
        />
      )}
      {awaiting === "move" && Controls && <Controls table={table} />}
      <div class="review-buttons">
        {trial.over && (
          <Button look="primary" icon="rematch" onClick={() => replay.tryAgain()}>
            {say("app.review.try")}
          </Button>
        )}
        {awaiting === "roll" && (
          <Button look="primary" icon="die" onClick={() => table.act("roll")}>
            {say("app.turn.roll")}
          </Button>
        )}
        <Button onClick={() => replay.lookAt(replay.shown.value)}>{say("app.review.stop")}</Button>
      </div>
    </>
  );
}

export function Panel({ replay }: { replay: Replay }) {
  const trial = replay.trial.value;
  const panel = useRef<HTMLDivElement>(null);
  const stage = trial && `${trial.steps.length}`;
  const seen = useRef(stage);
  // Each stage replaces the buttons, and the focus must not be lost with them.
  useLayoutEffect(() => {
    if (seen.current !== stage && !panel.current?.contains(document.activeElement)) {
      panel.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    }
    seen.current = stage;
  }, [stage]);
  return (
    <div ref={panel} class={trial ? "review-panel card trying" : "review-panel card"}>
      {trial ? <Trying replay={replay} trial={trial} /> : <Looking replay={replay} />}
    </div>
  );
}
