import { useState } from "preact/hooks";
import { announce } from "../../kit/speech";
import type { Words } from "../../kit/words";
import { type Colour, type Square, squaresOf } from "../placement";
import { say } from "../say";
import { Board, type BoardProps, type Marks } from "./board";
import { destinations, type Moves, promotes } from "./moves";
import { Promotion } from "./promotion";
import type { Shape } from "./shapes";

export interface MoveBoardProps extends Omit<BoardProps, "selected" | "onPick" | "onDrop"> {
  /** Whose pieces may be picked up. */
  mover: Colour | null;
  /** Null where they are not known, as for a premove. */
  moves: Moves | null;
  /** The other side is to move, and may yet take one of the mover's pieces. */
  premoving?: boolean;
  /** The side whose king is in check. */
  checked?: Colour | null;
  /** A piece that cannot be put down again. */
  touched?: Square | null;
  /** A refusal whose cause is shown on the board. */
  refused?: Words | undefined;
  /** A move was tried, in UCI. It need not be legal. */
  onMove(uci: string): void;
  /** Any square was picked that did not end a move, whether or not its piece can be picked up. */
  onSquare?(square: Square): void;
}

function causeOf(refused: Words | undefined) {
  const { culprits, target, to } = refused?.params ?? {};
  const squares = Array.isArray(culprits) ? culprits.map(String) : [];
  const marks: Marks = squares.map((square) => [square, "culprit"]);
  const shapes: Shape[] = target
    ? squares.map((from) => ({ from, to: String(target), brush: "red" }))
    : [];
  return { marks, shapes, barred: to ? String(to) : null };
}

/** A board on which one side makes moves, by tapping, dragging or keys. */
export function MoveBoard(props: MoveBoardProps) {
  const { placement, mover, moves, checked, touched = null, onMove } = props;
  const [picked, setPicked] = useState<Square | null>(null);
  const [promoting, setPromoting] = useState<string | null>(null);
  const isMovers = (square: Square | null) =>
    square !== null && placement.get(square)?.colour === mover;
  // What was in hand is let go of once it is taken, or the move has passed to the other side.
  if (picked && !isMovers(picked)) setPicked(null);
  if (promoting && !isMovers(promoting.slice(0, 2))) setPromoting(null);
  const selected = [touched, picked].find(isMovers) ?? null;
  const targets = destinations(moves, selected);

  function offer(uci: string) {
    if (promotes(moves, placement, uci)) setPromoting(uci);
    else onMove(uci);
  }

  function attempt(from: Square, to: Square) {
    // After a wrong try the piece stays in hand, with its dots showing what it can do.
    if (targets.has(to) || targets.size === 0) setPicked(null);
    offer(targets.get(to) ?? from + to);
  }

  function pick(square: Square) {
    if (selected && (targets.has(square) || !isMovers(square))) return attempt(selected, square);
    const piece = square !== selected && isMovers(square) ? placement.get(square) : undefined;
    setPicked(piece ? square : null);
    if (piece && moves && !touched) {
      const squares = [...destinations(moves, square).keys()].sort();
      announce(say("chess.screen.picked", { piece: piece.kind, squares, count: squares.length }));
    }
    props.onSquare?.(square);
    // The tap may mean "take back here" or "this piece instead", so it does both.
    if (props.premoving && selected && piece) offer(selected + square);
  }

  const cause = causeOf(props.refused);
  const kings = checked ? squaresOf(placement, checked, "king") : [];
  const marks: Marks = [
    ...(props.marks ?? []),
    ...kings.map((square) => [square, "check"] as const),
    ...cause.marks,
    ...[...targets].map(([square, uci]) => {
      if (isMovers(square) && moves?.castling[uci]) return [square, "castle"] as const;
      return [square, placement.has(square) ? "capture" : "step"] as const;
    }),
  ];

  return (
    <Board
      {...props}
      selected={selected}
      marks={marks}
      shapes={[...(props.shapes ?? []), ...cause.shapes]}
      barred={cause.barred ?? props.barred ?? null}
      onPick={pick}
      onDrop={(from, to) => (to ? attempt(from, to) : setPicked(null))}
      onCancel={() => {
        setPicked(null);
        props.onCancel?.();
      }}
    >
      {props.children}
      {promoting && mover && (
        <Promotion
          colour={mover}
          upsideDown={Boolean(props.facing) && mover !== props.bottom}
          onChoose={(letter) => {
            setPromoting(null);
            if (letter) onMove(promoting + letter);
          }}
        />
      )}
    </Board>
  );
}
