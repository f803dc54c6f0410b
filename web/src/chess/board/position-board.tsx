import type { Words } from "../../kit/words";
import { type Colour, readPlacement, type Square, sideToMove } from "../placement";
import type { Marks } from "./board";
import { MoveBoard } from "./move-board";
import { endsOf, foresee, type Moves } from "./moves";
import type { Shape } from "./shapes";

interface Props {
  fen: string;
  check: boolean;
  bottom: Colour;
  /** What may be played. Null makes it a picture. */
  moves: Moves | null;
  /** The moves are on their way, and a piece may be picked up meanwhile. */
  awaitsMoves?: boolean;
  /** The move that led here, in UCI. */
  last?: string | null | undefined;
  /** A move to show as made while the server judges it, if it is legal. */
  sent?: string | null | undefined;
  marks?: Marks;
  shapes?: readonly Shape[];
  refused?: Words | undefined;
  onMove?(uci: string): void;
  onSquare?(square: Square): void;
}

/** One position in its wooden frame, away from any table. */
export function PositionBoard({ fen, check, moves, last, marks = [], onMove, ...rest }: Props) {
  const sent = rest.sent && moves?.legal.includes(rest.sent) ? rest.sent : null;
  const standing = readPlacement(fen);
  const turn = sideToMove(fen);
  return (
    <div class="board-frame">
      <MoveBoard
        {...rest}
        placement={sent ? foresee(standing, sent, moves?.castling[sent]) : standing}
        mover={(moves || rest.awaitsMoves) && !sent ? turn : null}
        moves={sent ? null : moves}
        checked={check && !sent ? turn : null}
        marks={[...endsOf(sent ?? last).map((square) => [square, "last"] as const), ...marks]}
        onMove={(uci) => onMove?.(uci)}
      />
    </div>
  );
}
