import type { ComponentChildren } from "preact";
import { drawingOf } from "./piece-image";
import { type Colour, placeOf, readPlacement } from "./placement";

const darkSquares = [0, 1, 2, 3, 4, 5, 6, 7]
  .map((row) => `M${row % 2 ? 0 : 40} ${row * 40 + 20}H320`)
  .join("");

interface Props {
  fen: string;
  bottom?: Colour;
  /** Drawn under the pieces. A square is 40 units wide. */
  children?: ComponentChildren;
}

/** A small picture of a position, which screen readers pass over. */
export function Diagram({ fen, bottom = "white", children }: Props) {
  return (
    <svg class="chess-thumbnail" viewBox="0 0 320 320" aria-hidden="true">
      <rect width="320" height="320" />
      <path d={darkSquares} stroke-width="40" stroke-dasharray="40" />
      {children}
      {[...readPlacement(fen)].map(([square, piece]) => {
        const { column, row } = placeOf(square, bottom);
        return <use key={square} href={drawingOf(piece)} x={column * 40} y={row * 40} />;
      })}
    </svg>
  );
}
