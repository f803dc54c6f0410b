// Changes to a board's drawing. Whether the result can be played is for the server to say.
import { type Cell, distance, Grid } from "../drawing/grid";
import type { Board, Jump } from "../shapes";

/** What is held: one end of a jump, or all of it. */
export type Grip = "from" | "to" | "both";

export function withJump(board: Board, index: number, jump: Jump): Board {
  return { ...board, jumps: board.jumps.map((each, at) => (at === index ? jump : each)) };
}

export function withoutJump(board: Board, index: number): Board {
  return { ...board, jumps: board.jumps.filter((_, at) => at !== index) };
}

/** Null if that would take it off the board, or leave nothing to draw. */
export function shifted(grid: Grid, [from, to]: Jump, grip: Grip, by: Cell): Jump | null {
  const moved = (square: number) => {
    const { column, row } = grid.cellOf(square);
    return grid.squareAt({ column: column + by.column, row: row + by.row });
  };
  const start = grip === "to" ? from : moved(from);
  const end = grip === "from" ? to : moved(to);
  return start === null || end === null || start === end ? null : [start, end];
}

/** Keeps each jump where it lies, counted from the bottom left, if it still fits. */
export function resized(board: Board, size: number): Board {
  const [before, after] = [new Grid(board.size), new Grid(size)];
  const jumps = board.jumps.flatMap((jump): Jump[] => {
    const [from, to] = jump.map((square) => after.squareAt(before.cellOf(square)));
    return from && to && from !== size ? [[from, to]] : [];
  });
  return { size, jumps };
}

/** A new ladder, two rows high, where there is most room; null if there is none. */
export function roomiestLadder(board: Board): Jump | null {
  const grid = new Grid(board.size);
  const taken = [1, board.size, ...board.jumps.flat()];
  const room = (square: number) =>
    Math.min(...taken.map((other) => distance(grid.centre(square), grid.centre(other))));
  let best: Jump | null = null;
  let mostRoom = 0;
  for (let foot = 1; foot < board.size; foot++) {
    for (const column of [1, -1]) {
      const ladder = shifted(grid, [foot, foot], "to", { column, row: 2 });
      const its = ladder ? Math.min(...ladder.map(room)) : 0;
      if (its > mostRoom) [best, mostRoom] = [ladder, its];
    }
  }
  return best;
}
