import type { Side } from "../../kit/contract";
import { type Colour, Counter, playerColours } from "../../kit/ui/token";
import type { Position } from "../shapes";
import { Grid, type Point } from "./grid";

export interface Place extends Point {
  radius: number;
}

export const fullRadius = 33;

/** For each number of counters on a tile: their radius, then their offsets from its centre. */
const huddles = [
  [fullRadius, 12, 12],
  [26, -23, 19, 25, 8],
  [23, -24, 22, 24, 24, 23, -20],
  [21, -26, 25, 16, 25, -10, -9, 29, -12],
  [18, -32, 29, 0, 29, 32, 29, -4, -3, 30, -6],
  [17.5, -32, 30, 0, 30, 32, 30, -32, -1, 0, -1, 32, -1],
];

export const colourOf = (side: Side): Colour => playerColours[Number(side)] ?? "white";

/** Where this seat's counter stands, making room for any that share its square. */
export function placeOf(grid: Grid, { squares, retired }: Position, seat: number): Place {
  const square = squares[seat] ?? 0;
  if (square === 0) {
    const depth = grid.extent - grid.lawnTop;
    const radius = depth * 0.41;
    return { x: 118 + radius * (1 + 2.3 * seat), y: grid.lawnTop + depth * 0.47, radius };
  }
  const sharing = [...squares.keys()].filter(
    (other) => squares[other] === square && (other === seat || !retired.includes(other)),
  );
  const [radius = fullRadius, ...offsets] = huddles[sharing.length - 1] ?? [];
  const [across = 0, down = 0] = offsets.slice(2 * sharing.indexOf(seat));
  const { x, y } = grid.centre(square);
  return { x: x + across, y: y + down, radius };
}

/** Everyone who is still playing, apart from the seat `except`. */
export function Counters(props: { size: number; position: Position; except?: number | undefined }) {
  const { size, position, except } = props;
  const grid = new Grid(size);
  return (
    <g>
      {[...position.squares.keys()]
        .filter((seat) => seat !== except && !position.retired.includes(seat))
        .map((seat) => (
          <g key={seat} data-seat={seat} data-square={position.squares[seat]}>
            <Counter colour={colourOf(seat)} {...placeOf(grid, position, seat)} />
          </g>
        ))}
    </g>
  );
}
