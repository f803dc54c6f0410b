// Where everything is drawn. A square is 1 wide, and the middle of the board is the origin.
import { base, type Colour, colours, home, lastTrackSquare } from "../shapes";

export interface Point {
  x: number;
  y: number;
}

/** A place for a counter, and its radius there. */
export interface Spot extends Point {
  radius: number;
}

export const side = 15;
export const trackLength = 52;
export const onSquare = 0.43;

const cornerLength = trackLength / 4;

/** The first quarter of the track, from the start square of the base at the bottom left. */
function alongQuarter(steps: number): Point {
  if (steps <= 4) return { x: -1, y: 6 - steps };
  if (steps <= 10) return { x: 3 - steps, y: 1 };
  return { x: -7, y: 11 - steps };
}

function turned({ x, y }: Point, quarters: number): Point {
  return quarters % 4 === 0 ? { x, y } : turned({ x: -y, y: x }, quarters - 1);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function between(from: Spot, to: Spot, share: number): Spot {
  const mix = (a: number, b: number) => a + (b - a) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), radius: mix(from.radius, to.radius) };
}

export function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/** The board, turned so that one colour's base is at the bottom left. */
export class Layout {
  constructor(readonly nearest: Colour) {}

  /** Quarter turns clockwise from the bottom left. */
  corner(colour: Colour): number {
    return (colours.indexOf(colour) - colours.indexOf(this.nearest) + 4) % 4;
  }

  yard(colour: Colour): Point {
    return turned({ x: -4.5, y: 4.5 }, this.corner(colour));
  }

  /** Base and home have a spot for each piece, which fill in the order of `index`. */
  spot(colour: Colour, place: number, index = 0): Spot {
    const corner = this.corner(colour);
    if (place === base) {
      const { x, y } = turned({ x: -1.15, y: 1.15 }, corner + ([0, 1, 3, 2][index] ?? 0));
      return { x: this.yard(colour).x + x, y: this.yard(colour).y + y, radius: 0.62 };
    }
    if (place === home) {
      const point = index === 3 ? { x: 0, y: 0.58 } : { x: [0, -0.66, 0.66][index] ?? 0, y: 1.16 };
      return { ...turned(point, corner), radius: 0.29 };
    }
    const point =
      place > lastTrackSquare
        ? turned({ x: 0, y: home + 1 - place }, corner)
        : this.square(corner * cornerLength + place);
    return { ...point, radius: onSquare };
  }

  /** A square of the track, counted from the nearest colour's start. */
  square(number: number): Point {
    return turned(alongQuarter(number % cornerLength), Math.floor(number / cornerLength));
  }
}
