// Working through one position: a puzzle, or a mistake that is being put right.
import { useState } from "preact/hooks";
import { type Reply, service } from "../../kit/api";
import { startMotion } from "../../kit/motion";
import { playSound } from "../../kit/sound";
import { voice } from "../../kit/speech";
import { useService } from "../../kit/use-service";
import { type Examined, judge, type Line, type Move, type Objection, type Rules } from "../api";
import { fromOf, toOf } from "../board/moves";
import { type Advice, adviceOf, type Hint } from "../coach/remarks";
import { readPlacement } from "../placement";
import { say } from "../say";

const replyMillis = 550;

export interface Played extends Move {
  /** After it. */
  fen: string;
}

export interface Outcome extends Played {
  right: boolean;
  solved: boolean;
  /** The other side's answer to a right move. */
  reply: Played | null;
  advice: Advice;
}

export interface Exercise {
  fen: string;
  rules: Partial<Rules>;
  /** The move that led here. */
  last: string | undefined;
  goal: Advice;
  /** The first hint, unless the coach has one of its own for the same move. */
  idea: string;
  /** Without one, the hints are the coach's. */
  solution?: Line;
  /** Judges the last of these moves, which are all that have been played from `fen`. */
  attempt(moves: readonly string[]): Promise<Reply<Outcome>>;
}

/** With no help and no wrong try; with some; or only once the move was given away. */
export type Manner = "unaided" | "helped" | "shown";

interface Stage {
  fen: string;
  moves: readonly string[];
  /** A try that is on the board. */
  tried?: Outcome;
  /** A move on its way to be judged. */
  sent?: string;
  said?: Advice | undefined;
  objection?: Objection;
  hint?: { steps: readonly Advice[]; given: number } | undefined;
}

async function hintsFor({ rules, solution, idea }: Exercise, { fen, moves }: Stage) {
  const uci = solution?.uci[moves.length];
  const coach = await service<Hint>("chess", "hint", { fen, rules });
  if (coach.ok && coach.uci === (uci ?? coach.uci))
    return coach.steps.map((step) => adviceOf(step));
  if (!uci) return [{ text: idea, shapes: [] }];
  const [from, to] = [fromOf(uci), toOf(uci)];
  const piece = readPlacement(fen).get(from)?.kind ?? "pawn";
  const params = { piece, from, to, move: solution?.san[moves.length] ?? "" };
  return [
    { text: idea, shapes: [] },
    {
      text: say("chess.exercise.hint_piece", params),
      shapes: [{ from, to: from, brush: "green" }],
    },
    { text: say("chess.exercise.hint_move", params), shapes: [{ from, to, brush: "green" }] },
  ] satisfies Advice[];
}

export interface Recording {
  /** At the first wrong try or hint, so that it stands even if the solver then leaves. */
  onFailed?(): void;
  onSolved?(manner: Manner): void;
}

export function useSolving(exercise: Exercise, { onFailed, onSolved }: Recording) {
  const { rules } = exercise;
  const [stage, setStage] = useState<Stage>({ fen: exercise.fen, moves: [] });
  const [manner, setManner] = useState<Manner>("unaided");
  const [asking, setAsking] = useState(false);
  const { fen, moves, hint } = stage;
  const { reply, fresh } = useService<Examined>("chess", "position", {
    fen,
    rules: { ...rules, draws: "claim" },
  });
  const examined = fresh && reply?.ok ? reply : null;
  const busy = asking || Boolean(stage.sent || stage.tried?.right);

  function help(given: Manner) {
    if (manner === "unaided") onFailed?.();
    if (manner !== "shown") setManner(given);
  }

  function refuse(objection: Objection): false {
    setStage({ fen, moves, hint, objection });
    playSound("refuse");
    voice(objection.message);
    return false;
  }

  async function follow(tried: Outcome) {
    setStage({ fen, moves, hint, tried, said: tried.advice });
    playSound(tried.solved ? "home" : tried.right ? "move" : "refuse");
    voice(say("chess.exercise.spoken", { state: stateOf(tried), text: tried.advice.text }));
    if (tried.solved) return onSolved?.(manner);
    if (!tried.right || !tried.reply) return help("helped");
    await startMotion().wait(replyMillis);
    const text = say("chess.exercise.replied", { move: tried.reply.san });
    const played = [...moves, tried.uci, tried.reply.uci];
    setStage({ fen: tried.reply.fen, moves: played, said: { text, shapes: [] } });
    playSound("move");
    voice(text);
  }

  /** Takes a move in any notation, and tells whether it was legal. */
  async function play(move: string): Promise<boolean> {
    if (busy) return false;
    setStage({ fen, moves, hint, sent: move });
    const legal = examined?.legal.includes(move) ? { uci: move } : await judge(fen, rules, move);
    if ("objection" in legal) return refuse(legal.objection);
    const outcome = await exercise.attempt([...moves, legal.uci]);
    if (!outcome.ok) return refuse({ message: outcome.error.message });
    void follow(outcome);
    return true;
  }

  async function giveHint() {
    setAsking(true);
    const steps = hint?.steps ?? (await hintsFor(exercise, stage));
    const given = Math.min((hint?.given ?? 0) + 1, steps.length);
    setAsking(false);
    setStage({ fen, moves, hint: { steps, given }, said: steps[given - 1] });
    help(given === steps.length ? "shown" : "helped");
    voice(steps[given - 1]?.text ?? "");
  }

  /** Puts a wrong try back, and withdraws what was said of it. */
  function retry() {
    if (busy || !(stage.tried || stage.objection)) return;
    setStage({ fen, moves, hint, said: hint?.steps[hint.given - 1] });
  }

  const trouble = reply && !reply.ok ? reply.error.message : undefined;
  return { ...stage, examined, trouble, busy, manner, play, giveHint, retry };
}

export function stateOf(tried: Outcome | undefined) {
  if (!tried) return "open";
  if (tried.solved) return "solved";
  return tried.right ? "right" : "wrong";
}
