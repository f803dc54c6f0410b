import type { Side } from "../../kit/contract";
import { Pawn, pawnHeight } from "../../kit/ui/pawn";
import { type Colour, playerColours } from "../../kit/ui/token";
import type { Position } from "../shapes";
import { Grid, type Point } from "./grid";

export interface Place extends Point {
  radius: number;
}

export const fullRadius = 31;

/** For each number of pawns on a tile: their radius, then their offsets from its centre. */
const huddles = [
  [fullRadius, 14, 16],
  [26, -22, 25, 25, 17],
  [22, -27, 30, 29, 30, 3, 2],
  [20, -31, 32, 13, 32, -10, -6, 33, -6],
  [18, -35, 33, 0, 33, 35, 33, -17, -4, 18, -4],
  [17, -38, 33, -6, 33, 26, 33, -22, -4, 10, -4, 42, -4],
  [15.5, -42, 34, -14, 34, 14, 34, 42, 34, -28, -2, 0, -2, 28, -2],
  [15, -45, 34, -19, 34, 7, 34, 33, 34, -32, -2, -6, -2, 20, -2, 46, -2],
];

export const colourOf = (side: Side): Colour => playerColours[Number(side)] ?? "white";

/** Where this seat's pawn stands, making room for any that share its square. */
export function placeOf(grid: Grid, { squares, retired }: Position, seat: number): Place {
  const square = squares[seat] ?? 0;
  if (square === 0) {
    const depth = grid.extent - grid.lawnTop;
    const radius = depth * 0.36;
    return { x: 118 + radius * (1.2 + 2.5 * seat), y: grid.lawnTop + depth * 0.56, radius };
  }
  const sharing = [...squares.keys()].filter(
    (other) => squares[other] === square && (other === seat || !retired.includes(other)),
  );
  const [radius = fullRadius, ...offsets] = huddles[sharing.length - 1] ?? [];
  const [across = 0, down = 0] = offsets.slice(2 * sharing.indexOf(seat));
  const { x, y } = grid.centre(square);
  return { x: x + across, y: y + down, radius };
}

interface PawnsProps {
  size: number;
  position: Position;
  /** A seat whose pawn is in the air. */
  except?: number | undefined;
  /** The seat whose pawn bobs. */
  awaited?: number | null;
}

/** Everyone who is still playing, the furthest from the eye first. */
export function Pawns({ size, position, except, awaited }: PawnsProps) {
  const grid = new Grid(size);
  const pawns = [...position.squares.keys()]
    .filter((seat) => seat !== except && !position.retired.includes(seat))
    .map((seat) => ({ seat, colour: colourOf(seat), ...placeOf(grid, position, seat) }))
    .sort((one, other) => one.y - other.y);
  return (
    <g>
      {pawns.map(({ seat, colour, x, y, radius }) => (
        <circle
          key={seat}
          class={`snakes-disc colour-${colour} ${seat === awaited ? "awaited" : ""}`}
          cx={x}
          cy={y - pawnHeight.middle * radius}
          r={radius * 1.72}
        />
      ))}
      {pawns.map(({ seat, ...pawn }) => (
        <g
          key={seat}
          class={seat === awaited ? "bobbing" : undefined}
          data-seat={seat}
          data-square={position.squares[seat]}
        >
          <Pawn {...pawn} />
        </g>
      ))}
    </g>
  );
}
