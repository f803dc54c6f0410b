import "./table.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table, TableProps } from "../../kit/contract";
import { useStepAnimation } from "../../kit/motion";
import { announce } from "../../kit/speech";
import type { Words } from "../../kit/words";
import { type Chess, effectOf, judge } from "../api";
import type { Marks } from "../board/board";
import { MoveBoard } from "../board/move-board";
import { destinations, endsOf, foresee, fromOf, toOf } from "../board/moves";
import { type Shape, toggled } from "../board/shapes";
import { playCoached, speechOf, useCoach } from "../coach/coaching";
import { type Colour, opposite, readPlacement, type Square, sideToMove } from "../placement";
import { say } from "../say";
import { soundOff } from "../sound";
import { bottomOf, drawing, isFarTurn, isMine, kingInHand, touch } from "./state";

/** Sends moves: at once and shown ahead of the answer, or as soon as the turn comes. */
function useSending(table: Table<Chess>, held: string | undefined) {
  const { fen } = table.position;
  const [sent, setSent] = useState<{ fen: string; uci: string } | null>(null);
  const [waiting, setWaiting] = useState<{ uci: string; steps: number } | null>(null);
  if (sent && sent.fen !== fen) setSent(null);
  // A takeback, the end, a halt or a move that the coach holds back cancels a premove.
  const isOvertaken = waiting && table.steps.length < waiting.steps;
  if (waiting && (isOvertaken || held || table.live.result || table.halted)) setWaiting(null);
  const ready = table.canAct && sent?.fen !== fen && !held;

  async function send(uci: string) {
    if (table.live.legal.includes(uci)) setSent({ fen, uci });
    if ((await playCoached(table, uci)) !== "played") setSent(null);
  }

  useLayoutEffect(() => {
    if (!waiting || !ready) return;
    setWaiting(null);
    const { uci } = waiting;
    const move = destinations(table.live, fromOf(uci)).get(uci.slice(2));
    // A recapture that was not needed is no mistake, and lapses without a word.
    const isOwn = readPlacement(fen).get(toOf(uci))?.colour === sideToMove(fen);
    if (move || !isOwn) void send(move ?? uci);
  });

  return {
    sent: held ?? (sent?.fen === fen ? sent.uci : null),
    waiting: waiting?.uci ?? null,
    forget: () => setWaiting(null),
    play(uci: string) {
      if (table.halted) return void table.act(uci);
      if (ready) return void send(uci);
      setWaiting({ uci, steps: table.steps.length });
      if (sent || !isMine(table, sideToMove(fen))) {
        announce(say("chess.screen.premoved", { from: fromOf(uci), to: toOf(uci) }));
      }
    },
  };
}

/** Whose pieces this device may pick up, given whose move it is in the board. */
function moverAt(table: Table<Chess>, turn: Colour): Colour | null {
  if (table.lookingBack) return null;
  if (table.live.result) return table.live.result.reason === "checkmate" ? turn : null;
  if (table.seat === null) return null;
  if (isMine(table, turn)) return turn;
  return isMine(table, opposite(turn)) && !table.rules.touch_move ? opposite(turn) : null;
}

function lastMove({ steps, shown }: Table<Chess>): Square[] {
  const step = steps
    .slice(0, shown)
    .filter(({ kind }) => kind === "move")
    .at(-1);
  const moved = effectOf(step?.effects ?? [], "moved");
  return moved ? [moved.from, moved.to] : [];
}

/** State that lasts only as long as the position does. */
function usePerPosition<T>(fen: string, initial: T): [T, (value: T) => void] {
  const [kept, keep] = useState({ fen, value: initial });
  if (kept.fen !== fen) keep({ fen, value: initial });
  return [kept.fen === fen ? kept.value : initial, (value) => keep({ fen, value })];
}

export function TableBoard({ table }: TableProps<Chess>) {
  const { position, live, rules } = table;
  const notes = useCoach(table);
  const { sent, waiting, play, forget } = useSending(table, notes.held?.uci);
  const [shapes, setShapes] = usePerPosition<Shape[]>(position.fen, []);
  const [failedEscape, setFailedEscape] = usePerPosition<Words | undefined>(
    position.fen,
    undefined,
  );
  const told = useRef(false);
  // The pieces glide by themselves, so the next player need not wait for them.
  useStepAnimation(table, async (step) => soundOff(step.effects));

  const standing = readPlacement(position.fen);
  const placement = sent ? foresee(standing, sent, live.castling[sent]) : standing;
  const turn = sent ? opposite(sideToMove(position.fen)) : sideToMove(position.fen);
  const mover = notes.held ? null : moverAt(table, turn);
  const isLive = !sent && live.position.fen === position.fen && !table.lookingBack;
  const moves = isLive && mover === turn ? live : null;
  const mated = isLive && live.result?.reason === "checkmate";

  /** An empty sentence withdraws the last, which on a phone stands in the prompt's place. */
  function tell(sentence: string) {
    told.current = sentence !== "";
    table.tell(sentence);
  }

  async function tryEscape(uci: string) {
    const verdict = await judge(position.fen, { ...rules, touch_move: false }, uci);
    if (!("objection" in verdict)) return;
    setFailedEscape(verdict.objection.reason);
    tell(verdict.objection.message);
  }

  function onSquare(square: Square) {
    forget();
    setShapes([]);
    setFailedEscape(undefined);
    if (told.current || table.refusal) tell("");
    const piece = placement.get(square);
    const castles = Object.keys(moves?.castling ?? {}).some((uci) => fromOf(uci) === square);
    kingInHand.value = castles ? position.fen : null;
    if (table.lookingBack) table.lookAt(null);
    else if (!piece || !table.canAct || sent) return;
    else if (piece.colour !== turn) tell(say("chess.screen.not_yours", { colour: turn }));
    else touch(table, square);
  }

  const loose = sent ? [] : (notes.warning?.loose ?? []);
  const pointed = sent && !notes.held ? [] : (speechOf(notes)?.shapes ?? []);
  const marks: Marks = [
    ...loose.map((square) => [square, "loose"] as const),
    ...(sent ? endsOf(sent) : lastMove(table)).map((square) => [square, "last"] as const),
    ...(mated ? (position.checkers ?? []) : []).map((square) => [square, "culprit"] as const),
    ...endsOf(waiting).map((square) => [square, "premove"] as const),
  ];
  const refusal = isLive ? table.refusal?.reason : undefined;
  return (
    <MoveBoard
      placement={placement}
      bottom={bottomOf(table)}
      facing={table.faceToFace}
      drawing={drawing.value}
      mover={mover}
      moves={moves}
      premoving={mover !== turn}
      checked={position.check && !sent ? turn : null}
      touched={moves && !mated ? (position.touched ?? null) : null}
      refused={failedEscape ?? refusal}
      marks={failedEscape ? [] : marks}
      shapes={[...pointed, ...shapes]}
      onMove={mated ? tryEscape : play}
      onSquare={onSquare}
      onCancel={forget}
      onDraw={(shape) => setShapes(toggled(shapes, shape))}
    >
      {position.check && isLive && (
        <p
          key={position.fen}
          class={isFarTurn(table) ? "chess-call turned" : "chess-call"}
          aria-hidden="true"
        >
          {say(mated ? "chess.screen.checkmate" : "chess.screen.check")}
        </p>
      )}
    </MoveBoard>
  );
}
