import "./board.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { startMotion } from "../../kit/motion";
import { PieceImage } from "../piece-image";
import { type Piece, type Square, squareAt } from "../placement";
import { say } from "../say";
import { type Handling, useGestures } from "./gestures";
import { Pieces } from "./pieces";
import { type Shape, Shapes } from "./shapes";

type MoveMark = "last" | "check" | "premove" | "culprit" | "step" | "capture" | "castle";
/** Framed to be looked at, ringed with dashes as unguarded, or starred as a place to reach. */
type TeachingMark = "hint" | "loose" | "goal";
export type Mark = MoveMark | TeachingMark;
export type Marks = readonly (readonly [Square, Mark])[];

export interface BoardProps extends Handling {
  marks?: Marks;
  shapes?: readonly Shape[];
  /** A square to cross out. */
  barred?: Square | null;
  /** Turns the far side's pieces towards a player who sits there. */
  facing?: boolean;
  /** Laid over the board. */
  children?: ComponentChildren;
}

const lines = [0, 1, 2, 3, 4, 5, 6, 7];
const glideMs = 190;

function describe(square: Square, piece: Piece | undefined, marks: Mark[]): string {
  const name = piece
    ? say("chess.screen.square_with", { square, colour: piece.colour, piece: piece.kind })
    : square;
  const marked = (name: string, mark: Mark) => say("chess.screen.square_marked", { name, mark });
  return [...new Set(marks)].reduce(marked, name);
}

/** A chess board that shows what it is told and reports what is done to it. */
export function Board(props: BoardProps) {
  const { placement, bottom, selected, marks = [], shapes = [], facing = false } = props;
  const { grid, hand, carried, dropped, sketch, listeners } = useGestures(props);
  const [focused, setFocused] = useState<Square>(bottom === "white" ? "e2" : "e7");
  const help = useId();

  const cell = (column: number, row: number) => {
    const square = squareAt(column, row, bottom) ?? "";
    const here = marks.filter(([where]) => where === square).map(([, mark]) => mark);
    return (
      <td key={column}>
        <button
          type="button"
          class={here.join(" ")}
          data-square={square}
          data-file={row === 7 ? square.charAt(0) : undefined}
          data-rank={column === 0 ? square.charAt(1) : undefined}
          tabIndex={square === focused ? 0 : -1}
          aria-label={describe(square, placement.get(square), here)}
          aria-pressed={square === selected || undefined}
        />
      </td>
    );
  };

  return (
    <div class={`chess-board board-sized${props.drawing ? " drawing" : ""}`}>
      <table
        ref={grid}
        data-repeats
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid is a table
        role="grid"
        aria-label={say("chess.screen.board", { colour: bottom })}
        aria-describedby={help}
        onFocusIn={({ target }) => setFocused((target as HTMLElement).dataset.square ?? focused)}
        {...listeners}
      >
        <tbody>
          {lines.map((row) => (
            <tr key={row}>{lines.map((column) => cell(column, row))}</tr>
          ))}
        </tbody>
      </table>
      <p id={help} hidden>
        {say("chess.screen.board_help")}
      </p>
      <Pieces
        placement={placement}
        bottom={bottom}
        glideMs={dropped.current ? 0 : startMotion().scaled(glideMs)}
        lifted={carried?.from ?? null}
        facing={facing}
      />
      <Shapes
        shapes={sketch ? [...shapes, sketch] : shapes}
        barred={props.barred ?? null}
        stars={marks.flatMap(([square, mark]) => (mark === "goal" ? square : []))}
        bottom={bottom}
      />
      <div class="chess-hand" ref={hand}>
        {carried && <PieceImage piece={carried.piece} />}
      </div>
      {props.children}
    </div>
  );
}
