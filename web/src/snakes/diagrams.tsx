// Small scenes for the rules sheet, each a corner of a real board.
import type { ComponentChildren } from "preact";
import { Die } from "../kit/ui/die";
import { Icon } from "../kit/ui/icon";
import { Pawn } from "../kit/ui/pawn";
import { BoardDrawing } from "./drawing/drawing";
import { Grid, tileWidth } from "./drawing/grid";
import { fullRadius, Pawns } from "./drawing/pawns";
import type { Finish, Jump } from "./shapes";

interface SceneProps {
  size: number;
  jumps?: readonly Jump[];
  /** The scene is four tiles wide and two high, and has this square at its top left. */
  corner: number;
  die: number;
  children: ComponentChildren;
  again?: boolean;
}

function Scene({ size, jumps = [], corner, die, again, children }: SceneProps) {
  const grid = new Grid(size);
  const { x, y } = grid.centre(corner);
  const box = [x - tileWidth / 2, y - grid.tileHeight / 2, 4 * tileWidth, 2 * grid.tileHeight];
  return (
    <div class="snakes-scene" aria-hidden="true">
      <span>
        <Die face={die} />
        {again && <Icon name="rematch" />}
      </span>
      <BoardDrawing board={{ size, jumps }} viewBox={box.join(" ")}>
        {children}
      </BoardDrawing>
    </div>
  );
}

/** A pawn that hops through these squares, and then rests on `rest`. */
function Hops({ size, through, rest }: { size: number; through: number[]; rest?: number }) {
  const grid = new Grid(size);
  const arcs = through.slice(1).map((square, index) => {
    const before = through[index] ?? square;
    const [from, to] = [grid.spot(before), grid.spot(square)];
    // Hops back go underneath, so that both ways can be seen.
    return `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${from.y + (square > before ? -34 : 56)} ${to.x} ${to.y}`;
  });
  return (
    <>
      <path class="snakes-hops" d={arcs.join("")} />
      {through.slice(0, -1).map((square, index) => {
        const { x, y } = grid.spot(square);
        return <circle key={index} class="snakes-hop" cx={x} cy={y} r={index === 0 ? 17 : 9} />;
      })}
      <Pawn colour="red" {...grid.spot(rest ?? through.at(-1) ?? 1)} radius={fullRadius - 4} />
    </>
  );
}

export const TurnScene = () => (
  <Scene size={25} corner={10} die={3}>
    <Hops size={25} through={[1, 2, 3, 4]} />
  </Scene>
);

export const LadderScene = () => (
  <Scene size={25} jumps={[[3, 7]]} corner={10} die={2}>
    <Hops size={25} through={[1, 2, 3]} rest={7} />
  </Scene>
);

export const SnakeScene = () => (
  <Scene size={25} jumps={[[8, 2]]} corner={9} die={2}>
    <Hops size={25} through={[6, 7, 8]} rest={2} />
  </Scene>
);

export const SharingScene = () => (
  <Scene size={25} corner={10} die={2}>
    <Pawns size={25} position={{ squares: [3, 3, 9], turn: 0, retired: [] }} />
  </Scene>
);

export const SixScene = ({ again }: { again: boolean }) => (
  <Scene size={25} corner={9} die={6} again={again}>
    <Hops size={25} through={[2, 3, 4, 5, 6, 7, 8]} />
  </Scene>
);

/** Two squares from home, with a roll of three. */
export function FinishScene({ size, finish }: { size: number; finish: Finish }) {
  const grid = new Grid(size);
  const hops = { exact: [2], bounce: [2, 1, 0, 1], overshoot: [2, 1, 0] }[finish];
  const { x, y } = grid.spot(size - 1);
  return (
    <Scene size={size} corner={grid.side % 2 === 0 ? size : size - 3} die={3}>
      <Hops size={size} through={hops.map((short) => size - short)} />
      {finish === "exact" && (
        <path class="snakes-cross" d={`M${x - 18} ${y - 14}l36 36m0-36l-36 36`} />
      )}
    </Scene>
  );
}
