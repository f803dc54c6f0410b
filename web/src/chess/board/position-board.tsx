import { opposite, readPlacement, sideToMove } from "../placement";
import { MoveBoard, type MoveBoardProps } from "./move-board";
import { endsOf, foresee, type Moves } from "./moves";

type Passed =
  "bottom" | "marks" | "shapes" | "drawing" | "refused" | "onSquare" | "onDraw" | "children";

interface Props extends Pick<MoveBoardProps, Passed> {
  fen: string;
  check: boolean;
  /** What may be played. Null makes it a picture. */
  moves: Moves | null;
  /** The moves are on their way, and a piece may be picked up meanwhile. */
  awaitsMoves?: boolean;
  /** The move that led here, in UCI. */
  last?: string | null | undefined;
  /** A move to show as made while the server judges it, if it is legal. */
  sent?: string | null | undefined;
  onMove?(uci: string): void;
}

/** One position in its wooden frame, away from any table. */
export function PositionBoard({ fen, check, moves, last, marks = [], onMove, ...rest }: Props) {
  const sent = rest.sent && moves?.legal.includes(rest.sent) ? rest.sent : null;
  const standing = readPlacement(fen);
  const turn = sideToMove(fen);
  const next = sent ? opposite(turn) : turn;
  return (
    <div class="board-frame">
      <MoveBoard
        {...rest}
        placement={sent ? foresee(standing, sent, moves?.castling[sent]) : standing}
        mover={rest.awaitsMoves || (moves && !sent) ? next : null}
        moves={sent ? null : moves}
        checked={check && !sent ? turn : null}
        marks={[...endsOf(sent ?? last).map((square) => [square, "last"] as const), ...marks]}
        onMove={(uci) => onMove?.(uci)}
      />
    </div>
  );
}
