import { pieceSets, pieces } from "./looks";
import { letters, type Piece } from "./placement";

/** The address of a piece's drawing, which is 40 units square. */
export const drawingOf = ({ colour, kind }: Piece, set = pieces.value): string =>
  `${pieceSets[set] ?? pieceSets.standard}#${colour.charAt(0)}${letters[kind]}`;

export function PieceImage({ piece }: { piece: Piece }) {
  return (
    <svg class="chess-piece" viewBox="0 0 40 40" aria-hidden="true">
      <use href={drawingOf(piece)} />
    </svg>
  );
}
