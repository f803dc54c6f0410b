// A board drawn from its data. It is only a picture: whoever shows it also describes it.
import "./drawing.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, isLadder } from "../shapes";
import { Grid } from "./grid";
import { Ladder } from "./ladder";
import { routeOf } from "./routes";
import { Snake } from "./snake";
import { Numbers, Tiles } from "./tiles";

function Jumps({ board: { size, jumps } }: { board: Board }) {
  // The longest lie underneath, so that they hide nobody's head or tail.
  const snakes = jumps
    .filter(([from, to]) => to < from)
    .map((jump, look) => ({ route: routeOf(size, jump), look }))
    .sort((one, other) => other.route.length - one.route.length);
  return (
    <g>
      {jumps.filter(isLadder).map((jump, index) => (
        <Ladder key={index} route={routeOf(size, jump)} />
      ))}
      {snakes.map((snake) => (
        <Snake key={snake.look} {...snake} />
      ))}
    </g>
  );
}

/** `children` are drawn over the board, and `viewBox` shows only a part of it. */
export function BoardDrawing(props: {
  board: Board;
  viewBox?: string;
  children?: ComponentChildren;
}) {
  const { board, children } = props;
  const grid = new Grid(board.size);
  // The same elements are handed back, so nothing of the board is redrawn while a pawn moves.
  const ground = useMemo(() => <Tiles grid={grid} />, [board.size]);
  const jumps = useMemo(() => <Jumps board={board} />, [JSON.stringify(board)]);
  const numbers = useMemo(() => <Numbers grid={grid} />, [board.size]);
  const viewBox = props.viewBox ?? `0 0 ${grid.extent} ${grid.extent}`;
  return (
    <div class="snakes-drawing layers" aria-hidden="true">
      <svg viewBox={viewBox} aria-hidden="true">
        {ground}
        {jumps}
        {numbers}
      </svg>
      <svg viewBox={viewBox} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}
